#include "dueldoku/web/requests/requests.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/explain/embedded.hpp"
#include "dueldoku/web/requests/handlers.hpp"
#include "dueldoku/web/requests/page_files.hpp"

namespace dueldoku {
namespace {

using Handler = Json (*)(const Request&);

/// Unwinds work that is no longer wanted.
struct Stopped {};

Handler handlerFor(const std::string& name) {
  static const std::map<std::string, Handler> kHandlers{{"decode", replyDecode},
                                                        {"preview", replyPreview},
                                                        {"gallery", replyGallery},
                                                        {"showcase", replyShowcase},
                                                        {"stars", replyStars},
                                                        {"explain", replyExplain},
                                                        {"render", replyRender},
                                                        {"publish", replyPublish},
                                                        {"read", replyRead},
                                                        {"draw", replyDraw},
                                                        {"hint", replyHint},
                                                        {"library", replyLibrary},
                                                        {"lesson", replyLesson},
                                                        {"sandbox", replySandbox},
                                                        {"duels", replyDuels},
                                                        {"drill", replyDrill},
                                                        {"exercise", replyExercise},
                                                        {"grade", replyGrade},
                                                        {"check", replyCheck},
                                                        {"suspects", replySuspects},
                                                        {"conflict", replyConflict},
                                                        {"path", replyPath},
                                                        {"openers", replyOpeners},
                                                        {"directions", replyDirections},
                                                        {"generate", replyGenerate},
                                                        {"spare", replySpare},
                                                        {"rate", replyRate},
                                                        {"export", replyExport},
                                                        {"true-clues", replyTrueClues},
                                                        {"complete", replyComplete},
                                                        {"exercise-hint", replyExerciseHint}};
  if (const auto found = kHandlers.find(name); found != kHandlers.end()) return found->second;
  std::vector<std::string> names;
  names.reserve(kHandlers.size());
  for (const auto& [known, handler] : kHandlers) names.push_back(known);
  throw InputError(unknownName("request", name, names));
}

Json reply(std::string_view text, const std::function<bool()>& wanted,
           const std::function<void(const std::string&)>& onProgress) {
  if (text.size() > kLargestRequest) throw InputError("the request is larger than 1 MB");
  const Json body = Json::parse(text, nullptr, false);
  if (!body.is_object()) throw InputError("a request must be one JSON object");
  const auto onWork = [&] {
    if (wanted && !wanted()) throw Stopped{};
  };
  const Request request(body, onWork, onProgress);
  return handlerFor(request.text("ask"))(request);
}

}  // namespace

std::string replyTo(std::string_view request, const std::function<bool()>& wanted,
                    const std::function<void(const std::string&)>& onProgress) {
  Json json;
  try {
    json = reply(request, wanted, onProgress);
  } catch (const Stopped&) {
    json = {{"stopped", true}};
  } catch (const InputError& error) {
    json = {{"error", error.what()}};
  } catch (const std::exception& error) {
    json = {{"error", fmt::format("internal error: {}", error.what())}};
  }
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::optional<PageFile> pageFile(std::string_view name) {
  const std::string_view file = name.empty() ? "index.html" : name;
  std::string type = file.ends_with(".js") ? "text/javascript" : "text/html";
  if (file.ends_with(".css")) type = "text/css";
  if (file.ends_with(".svg")) type = "image/svg+xml";
  type += "; charset=utf-8";
  const auto shared = embeddedFiles().find(fmt::format("explain/pages/assets/{}", file));
  if (shared != embeddedFiles().end()) return PageFile{shared->second, type};
  const auto found = pageFiles().find(fmt::format("web/page/{}", file));
  if (found == pageFiles().end()) return std::nullopt;
  return PageFile{found->second, type};
}

}  // namespace dueldoku
