#include "dueldoku/app/commands/server.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <deque>
#include <map>
#include <mutex>

#include "dueldoku/app/http/http_server.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/web/requests/requests.hpp"

namespace dueldoku::app {
namespace {

constexpr const char* kLoopback = "127.0.0.1";
constexpr const char* kJobHeader = "dueldoku-job";
constexpr const char* kJson = "application/json";
constexpr int kPlainHttpPort = 80;
/// The engine's own limits count work. This one bounds how long a page waits, on any machine.
constexpr std::chrono::seconds kLongestWork{90};

/// The jobs that a page has given up. A cancellation may overtake its job, so they are remembered a while.
class Cancellations {
 public:
  void add(std::string job) {
    constexpr std::size_t kRemembered = 64;
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
    if (jobs_.size() > kRemembered) jobs_.pop_front();
  }
  bool has(const std::string& job) {
    const std::lock_guard lock(mutex_);
    return !job.empty() && std::find(jobs_.begin(), jobs_.end(), job) != jobs_.end();
  }

 private:
  std::mutex mutex_;
  std::deque<std::string> jobs_;
};

/// How far each job under way is, as it last said.
class ProgressBoard {
 public:
  void post(const std::string& job, const std::string& progress) {
    const std::lock_guard lock(mutex_);
    latest_[job] = progress;
  }
  void remove(const std::string& job) {
    const std::lock_guard lock(mutex_);
    latest_.erase(job);
  }
  std::string of(const std::string& job) {
    const std::lock_guard lock(mutex_);
    const auto found = latest_.find(job);
    return found == latest_.end() ? "{}" : found->second;
  }

 private:
  std::mutex mutex_;
  std::map<std::string, std::string> latest_;
};

struct PageJobs {
  Cancellations cancellations;
  ProgressBoard progress;
};

bool isOwnHost(const std::string& host, int port) {
  const auto named = [&](const char* name) {
    return host == fmt::format("{}:{}", name, port) || (port == kPlainHttpPort && host == name);
  };
  return named(kLoopback) || named("localhost");
}

std::optional<HttpReply> refusalOf(const HttpRequest& request, int port) {
  // Another name that resolves to this machine would let that name's site read the replies.
  const std::string host = request.header("host");
  if (!isOwnHost(host, port)) return refusal(403, "the Host is not this server");
  if (request.has("origin") && request.header("origin") != fmt::format("http://{}", host))
    return refusal(403, "the Origin is another site");
  const bool fetches = request.method == "GET" || request.method == "HEAD";
  if (!fetches && request.method != "POST") return refusal(405, "only GET and POST are served");
  // A body of a declared length can be refused before it is read.
  if (request.has("transfer-encoding") || (!fetches && !request.has("content-length")))
    return refusal(411, "a request must declare its length");
  if (!fetches && (request.has("content-encoding") || !request.header("content-type").starts_with(kJson)))
    return refusal(415, "a request must be plain application/json");
  return std::nullopt;
}

HttpJob engineJob(HttpRequest request, PageJobs& jobs) {
  return [&jobs, job = request.header(kJobHeader),
          body = std::move(request.body)](const std::function<bool()>& clientWaits) -> HttpReply {
    const auto deadline = std::chrono::steady_clock::now() + kLongestWork;
    const auto wanted = [&] {
      return clientWaits() && std::chrono::steady_clock::now() < deadline && !jobs.cancellations.has(job);
    };
    std::string reply =
        replyTo(body, wanted, [&](const std::string& progress) { jobs.progress.post(job, progress); });
    jobs.progress.remove(job);
    return {200, "application/json; charset=utf-8", std::move(reply)};
  };
}

std::variant<HttpReply, HttpJob> route(HttpRequest request, PageJobs& jobs) {
  const bool posts = request.method == "POST";
  if (posts && request.path == "/engine") return engineJob(std::move(request), jobs);
  if (posts && request.path == "/progress")
    return HttpReply{200, kJson, jobs.progress.of(request.header(kJobHeader))};
  if (posts && request.path == "/cancel") {
    jobs.cancellations.add(request.header(kJobHeader));
    return HttpReply{200, kJson, "{}"};
  }
  const std::optional<PageFile> file =
      !posts && request.path.starts_with('/') ? pageFile(request.path.substr(1)) : std::nullopt;
  if (!file) return refusal(404, "nothing is served at this address");
  return HttpReply{200, file->type, std::string(file->content)};
}

}  // namespace

void servePage(int port, const std::function<void(int port)>& onReady) {
  PageJobs jobs;
  int bound = port;
  const HttpService service{
      .screen = [&](const HttpRequest& request) { return refusalOf(request, bound); },
      .answer = [&](HttpRequest request) { return route(std::move(request), jobs); },
      .largestBody = kLargestRequest,
      .headers = {{"Content-Security-Policy",
                   "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"},
                  {"X-Content-Type-Options", "nosniff"},
                  {"Referrer-Policy", "same-origin"},
                  {"Cache-Control", "no-store"}}};
  serveHttp(service, port, [&](int taken) { onReady(bound = taken); });
  throw InputError(fmt::format(
      "cannot listen on port {}: it is in use or not allowed; --port picks another, and --port 0 a free one",
      port));
}

}  // namespace dueldoku::app
