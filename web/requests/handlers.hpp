// The reply to each kind of request.
#pragma once

#include "dueldoku/web/requests/request.hpp"

namespace dueldoku {

// choose_requests.cpp
Json replyDecode(const Request& request);
Json replyPreview(const Request& request);
Json replyGallery(const Request& request);
Json replyShowcase(const Request& request);
Json replyStars(const Request& request);

// explain_requests.cpp
Json replyExplain(const Request& request);
Json replyRender(const Request& request);
Json replyPublish(const Request& request);

// play_requests.cpp
Json replyRead(const Request& request);
Json replyDraw(const Request& request);
Json replyHint(const Request& request);

// learn_requests.cpp
Json replyLibrary(const Request& request);
Json replyLesson(const Request& request);
Json replyDrill(const Request& request);
Json replyExercise(const Request& request);
Json replyExerciseHint(const Request& request);
Json replyGrade(const Request& request);

// sandbox_requests.cpp
Json replySandbox(const Request& request);
Json replyDuels(const Request& request);

// set_requests.cpp
Json replyCheck(const Request& request);
Json replySuspects(const Request& request);
Json replyConflict(const Request& request);
Json replySpare(const Request& request);
Json replyRate(const Request& request);
Json replyTrueClues(const Request& request);
Json replyComplete(const Request& request);
Json replyExport(const Request& request);

// path_requests.cpp
Json replyPath(const Request& request);
Json replyOpeners(const Request& request);

// generate_requests.cpp
Json replyDirections(const Request& request);
Json replyGenerate(const Request& request);

}  // namespace dueldoku
