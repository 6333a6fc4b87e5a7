// The engine's one entry point as WebAssembly. worker.js calls it.
#include <emscripten/em_js.h>

#include <string>

#include "dueldoku/web/requests/requests.hpp"

EM_JS(void, dueldokuReport, (const char* progress), { Module.onProgress(UTF8ToString(progress)); })

/// The reply stays valid until the next call. Work is stopped by ending the worker, so it is always wanted.
extern "C" const char* dueldokuReply(const char* request) {
  static std::string reply;
  reply =
      dueldoku::replyTo(request, {}, [](const std::string& progress) { dueldokuReport(progress.c_str()); });
  return reply.c_str();
}
