#include "dueldoku/app/commands/server.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <algorithm>
#include <chrono>
#include <deque>
#include <mutex>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/web/requests/requests.hpp"

namespace dueldoku::app {
namespace {

constexpr const char* kLoopback = "127.0.0.1";
constexpr const char* kJobHeader = "Dueldoku-Job";
constexpr const char* kJson = "application/json";
constexpr int kPlainHttpPort = 80;
/// The engine's own limits count work. This one frees a thread whose page has gone.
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

struct Refusal {
  int status;
  const char* reason;
};

bool isOwnHost(const std::string& host, int port) {
  const auto named = [&](const char* name) {
    return host == fmt::format("{}:{}", name, port) || (port == kPlainHttpPort && host == name);
  };
  return named(kLoopback) || named("localhost");
}

/// Decided on the headers alone, before any of the body is read.
std::optional<Refusal> refusalOf(const httplib::Request& request, int port) {
  // Another name that resolves to this machine would let that name's site read the replies.
  const std::string host = request.get_header_value("Host");
  if (!isOwnHost(host, port)) return Refusal{403, "the Host is not this server"};
  if (request.has_header("Origin") && request.get_header_value("Origin") != fmt::format("http://{}", host))
    return Refusal{403, "the Origin is another site"};
  if (request.method == "GET" || request.method == "HEAD") return std::nullopt;
  if (request.method != "POST") return Refusal{405, "only GET and POST are served"};
  // The library bounds only a body whose length is declared, and not what it unpacks to.
  if (!request.has_header("Content-Length") || request.has_header("Transfer-Encoding"))
    return Refusal{411, "a request must declare its length"};
  if (request.has_header("Content-Encoding") || !request.get_header_value("Content-Type").starts_with(kJson))
    return Refusal{415, "a request must be plain application/json"};
  return std::nullopt;
}

void guard(httplib::Server& server, const int& port) {
  // The default also sets SO_REUSEPORT, with which a second server would silently share the port.
  server.set_socket_options([](auto socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  server.set_payload_max_length(kLargestRequest);
  // An idle connection would hold one of the few threads, and a refused body be read as the next request.
  server.set_keep_alive_max_count(1);
  server.set_default_headers({{"Content-Security-Policy",
                               "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'"},
                              {"X-Content-Type-Options", "nosniff"},
                              {"Referrer-Policy", "same-origin"},
                              {"Cache-Control", "no-store"}});
  server.set_pre_routing_handler([&port](const httplib::Request& request, httplib::Response& response) {
    const std::optional<Refusal> refusal = refusalOf(request, port);
    if (!refusal) return httplib::Server::HandlerResponse::Unhandled;
    response.status = refusal->status;
    response.set_content(fmt::format(R"({{"error":"{}"}})", refusal->reason), kJson);
    return httplib::Server::HandlerResponse::Handled;
  });
}

void route(httplib::Server& server, Cancellations& cancellations) {
  server.Get("/([a-z.-]{0,40})", [](const httplib::Request& request, httplib::Response& response) {
    if (const std::optional<PageFile> file = pageFile(request.matches[1].str())) {
      response.set_content(std::string(file->content), file->type);
    } else {
      response.status = 404;
    }
  });
  server.Post("/engine", [&](const httplib::Request& request, httplib::Response& response) {
    const std::string job = request.get_header_value(kJobHeader);
    const auto deadline = std::chrono::steady_clock::now() + kLongestWork;
    const auto wanted = [&] {
      return std::chrono::steady_clock::now() < deadline && !cancellations.has(job);
    };
    // With a charset the library leaves the reply uncompressed, which on one machine is much the faster.
    response.set_content(replyTo(request.body, wanted), "application/json; charset=utf-8");
  });
  server.Post("/cancel", [&](const httplib::Request& request, httplib::Response& response) {
    cancellations.add(request.get_header_value(kJobHeader));
    response.set_content("{}", kJson);
  });
}

}  // namespace

void servePage(int port, const std::function<void(int port)>& onReady) {
  Cancellations cancellations;
  httplib::Server server;
  int bound = port;
  guard(server, bound);
  route(server, cancellations);
  if (port == 0) bound = server.bind_to_any_port(kLoopback);
  if (bound < 0 || (port != 0 && !server.bind_to_port(kLoopback, port))) {
    throw InputError(
        fmt::format("cannot listen on port {}: it is in use or not allowed; --port picks another, and --port "
                    "0 a free one",
                    port));
  }
  onReady(bound);
  if (!server.listen_after_bind()) throw InputError(fmt::format("listening on port {} failed", bound));
}

}  // namespace dueldoku::app
