// One thread reads and writes all connections without blocking, so neither an idle client nor a long job can
// hold up another request.
#include "dueldoku/app/http/http_server.hpp"

#include <fmt/format.h>

// Boost 1.74 uses std::exchange without including its header.
#include <utility>

#include <algorithm>
#include <atomic>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <list>
#include <nlohmann/json.hpp>
#include <sstream>

#include "dueldoku/formats/limits.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku::app {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;
using Failure = boost::system::error_code;

class Connection;

/// What the connections share. Only the thread that runs `events` touches it.
struct Hub {
  const HttpService& service;
  asio::io_context events{1};
  asio::thread_pool jobThreads{kMostHttpJobs};
  std::size_t jobs = 0;
  /// The oldest is first.
  std::list<std::shared_ptr<Connection>> connections{};
};

std::string written(const HttpReply& reply, const HttpService& service, bool withBody) {
  http::response_header<> head;
  head.result(static_cast<unsigned>(reply.status));
  for (const auto& [name, value] : service.headers) head.set(name, value);
  head.set(http::field::content_type, reply.type);
  head.set(http::field::content_length, std::to_string(reply.body.size()));
  head.set(http::field::connection, "close");
  std::ostringstream text;
  text << head;
  if (withBody) text << reply.body;
  return text.str();
}

HttpRequest requestOf(const http::request_header<>& head) {
  const std::string target(head.target());
  HttpRequest request{std::string(head.method_string()), target.substr(0, target.find('?'))};
  for (const auto& field : head)
    request.headers.emplace(lowerCase(std::string(field.name_string())), std::string(field.value()));
  return request;
}

HttpReply outcomeOf(const HttpJob& job, const std::function<bool()>& clientWaits) {
  try {
    return job(clientWaits);
  } catch (const std::exception& error) {
    return refusal(500, fmt::format("internal error: {}", error.what()));
  }
}

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Tcp::socket socket, Hub& hub) : hub_(hub), socket_(std::move(socket)), timer_(hub.events) {
    parser_.header_limit(kLargestHead);
    parser_.body_limit(hub.service.largestBody);
  }

  bool isWorking() const { return stage_ == Stage::Working; }

  void start() {
    enter(Stage::Reading);
    http::async_read_header(socket_, buffer_, parser_, then(&Connection::onHead));
  }

  void close() {
    stage_ = Stage::Closed;
    Failure ignored;
    socket_.close(ignored);
    timer_.cancel();
    hub_.connections.remove(shared_from_this());
  }

 private:
  enum class Stage { Reading, Working, Replying, Closed };
  using Handler = std::function<void(Failure, std::size_t)>;

  /// A handler that keeps the connection alive, and that is dropped if the stage is over by then.
  Handler then(void (Connection::*next)(Failure, std::size_t)) {
    return [self = shared_from_this(), next, stage = stage_](Failure failure, std::size_t bytes) {
      if (self->stage_ == stage) ((*self).*next)(failure, bytes);
    };
  }

  /// The client has a limited time for each stage, however it spreads its bytes. A job limits itself.
  void enter(Stage stage) {
    stage_ = stage;
    if (isWorking()) return;
    timer_.expires_after(kLongestTransfer);
    timer_.async_wait([self = shared_from_this(), stage](Failure failure) {
      if (!failure && self->stage_ == stage) self->onTimeout();
    });
  }

  void onTimeout() {
    // A browser opens connections ahead of need, and expects no reply on those that it has not used.
    if (stage_ != Stage::Reading || !parser_.got_some()) return close();
    Failure ignored;
    socket_.cancel(ignored);
    reply(refusal(408,
                  fmt::format("the request took more than {} seconds to arrive", kLongestTransfer.count())));
  }

  void onFault(Failure failure) {
    if (failure == http::error::header_limit)
      return reply(refusal(431, fmt::format("the headers are larger than {} KB", kLargestHead >> 10U)));
    if (failure == http::error::body_limit) {
      return reply(refusal(
          413, fmt::format("the request is larger than {} MB", hub_.service.largestBody / kMegabyte)));
    }
    if (!parser_.got_some()) return close();
    reply(refusal(400, fmt::format("the request is not whole and sound HTTP: {}", failure.message())));
  }

  void onHead(Failure failure, std::size_t bytes) {
    // The parser's own limit starts afresh after each piece that it takes in.
    if (!failure && bytes > kLargestHead) failure = http::error::header_limit;
    if (failure) return onFault(failure);
    request_ = requestOf(parser_.get());
    if (const std::optional<HttpReply> refused = hub_.service.screen(request_)) return reply(*refused);
    if (lowerCase(request_.header("expect")) != "100-continue") return readBody({}, 0);
    outgoing_ = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(socket_, asio::buffer(outgoing_), then(&Connection::readBody));
  }

  void readBody(Failure failure, std::size_t /*bytes*/) {
    if (failure) return close();
    http::async_read(socket_, buffer_, parser_, then(&Connection::onBody));
  }

  void onBody(Failure failure, std::size_t /*bytes*/) {
    if (failure) return onFault(failure);
    HttpRequest whole = request_;
    whole.body = std::move(parser_.get().body());
    std::variant<HttpReply, HttpJob> answer = hub_.service.answer(std::move(whole));
    if (const HttpReply* ready = std::get_if<HttpReply>(&answer)) return reply(*ready);
    if (hub_.jobs >= kMostHttpJobs)
      return reply(
          refusal(503, fmt::format("{} requests are being worked on already; try again", kMostHttpJobs)));
    work(std::get<HttpJob>(std::move(answer)));
  }

  void work(HttpJob job) {
    enter(Stage::Working);
    ++hub_.jobs;
    watchClient({}, 0);
    asio::post(hub_.jobThreads, [self = shared_from_this(), job = std::move(job)]() mutable {
      HttpReply outcome = outcomeOf(job, [&] { return self->clientWaits_.load(); });
      asio::io_context& events = self->hub_.events;
      asio::post(events, [self = std::move(self), outcome = std::move(outcome)] {
        --self->hub_.jobs;
        Failure ignored;
        self->socket_.cancel(ignored);
        self->reply(outcome);
      });
    });
  }

  /// Only a read shows that the client has gone.
  void watchClient(Failure failure, std::size_t /*bytes*/) {
    clientWaits_ = !failure;
    if (!failure) socket_.async_read_some(asio::buffer(unwanted_), then(&Connection::watchClient));
  }

  void reply(const HttpReply& reply) {
    enter(Stage::Replying);
    outgoing_ = written(reply, hub_.service, request_.method != "HEAD");
    asio::async_write(socket_, asio::buffer(outgoing_), then(&Connection::onReplied));
  }

  void onReplied(Failure failure, std::size_t /*bytes*/) {
    if (!failure) socket_.shutdown(Tcp::socket::shutdown_send, failure);
    drain(failure, 0);
  }

  /// Closing with bytes unread would reset the connection, and a refused client might never see why.
  void drain(Failure failure, std::size_t /*bytes*/) {
    if (failure) return close();
    socket_.async_read_some(asio::buffer(unwanted_), then(&Connection::drain));
  }

  Hub& hub_;
  Tcp::socket socket_;
  asio::steady_timer timer_;
  Stage stage_ = Stage::Reading;
  boost::beast::flat_buffer buffer_;
  http::request_parser<http::string_body> parser_;
  HttpRequest request_;
  std::string outgoing_;
  std::array<char, kLargestHead> unwanted_{};
  std::atomic<bool> clientWaits_ = true;
};

void makeRoom(Hub& hub) {
  const auto oldest = std::find_if(hub.connections.begin(), hub.connections.end(),
                                   [](const auto& each) { return !each->isWorking(); });
  if (oldest != hub.connections.end()) std::shared_ptr(*oldest)->close();
}

void acceptNext(Tcp::acceptor& acceptor, Hub& hub) {
  acceptor.async_accept([&](Failure failure, Tcp::socket socket) {
    if (failure == asio::error::no_descriptors || hub.connections.size() >= kMostConnections) makeRoom(hub);
    if (!failure) hub.connections.emplace_back(std::make_shared<Connection>(std::move(socket), hub))->start();
    acceptNext(acceptor, hub);
  });
}

}  // namespace

HttpReply refusal(int status, const std::string& reason) {
  return {status, "application/json", nlohmann::json{{"error", printable(reason)}}.dump()};
}

void serveHttp(const HttpService& service, int port, const std::function<void(int port)>& onReady) {
  Hub hub{service};
  std::optional<Tcp::acceptor> acceptor;
  try {
    acceptor.emplace(hub.events,
                     Tcp::endpoint(asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)));
  } catch (const boost::system::system_error&) {
    return;
  }
  onReady(acceptor->local_endpoint().port());
  acceptNext(*acceptor, hub);
  hub.events.run();
}

}  // namespace dueldoku::app
