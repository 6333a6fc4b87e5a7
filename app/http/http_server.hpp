// A small HTTP server on 127.0.0.1 that bounds what each client can take. It knows nothing of puzzles.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>

namespace dueldoku::app {

/// The request line and the headers. A browser sends the cookies of every program on localhost with them.
inline constexpr std::size_t kLargestHead = std::size_t{64} << 10U;
/// At this many, the one that has waited longest for its client makes room for a new one.
inline constexpr std::size_t kMostConnections = 128;
/// Each has a thread. A browser opens at most six connections to one server.
inline constexpr std::size_t kMostHttpJobs = 16;
/// For a client to send its request, and again to take the reply.
inline constexpr std::chrono::seconds kLongestTransfer{10};

struct HttpRequest {
  std::string method;
  /// Without its query.
  std::string path;
  /// By their names in lower case.
  std::map<std::string, std::string> headers{};
  std::string body{};

  bool has(const std::string& name) const { return headers.contains(name); }
  std::string header(const std::string& name) const { return has(name) ? headers.at(name) : ""; }
};

struct HttpReply {
  int status;
  std::string type;
  std::string body;
};

/// The reply `{"error": reason}`.
HttpReply refusal(int status, const std::string& reason);

/// Long work, which runs on a thread of its own. It should end once `clientWaits` says no.
using HttpJob = std::function<HttpReply(const std::function<bool()>& clientWaits)>;

struct HttpService {
  /// May refuse a request by its headers, before any of its body is read.
  std::function<std::optional<HttpReply>(const HttpRequest&)> screen;
  /// Must be quick, as all connections share its thread.
  std::function<std::variant<HttpReply, HttpJob>(HttpRequest)> answer;
  std::size_t largestBody;
  /// For every reply.
  std::map<std::string, std::string> headers;
};

/// Serves one request a connection until the program is stopped. Port 0 takes any that is free; `onReady` is
/// told which. Returns only if the port cannot be had.
void serveHttp(const HttpService& service, int port, const std::function<void(int port)>& onReady);

}  // namespace dueldoku::app
