#include "dueldoku/app/commands/console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku::app {
namespace {

constexpr std::string_view kClearLine = "\r\x1b[K";
constexpr int kNarrowest = 30;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

void complain(std::string_view message) { std::cerr << "dueldoku: " << printable(message) << '\n'; }

Terminal terminalFor(const Arguments& arguments) {
  Terminal terminal;
  if (arguments.output.empty() && isatty(STDOUT_FILENO) != 0) {
    terminal.colour = environment("NO_COLOR").empty() && environment("TERM") != "dumb";
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
      terminal.width = std::clamp<int>(size.ws_col, kNarrowest, terminal.width);
    }
  }
  if (arguments.width > 0) terminal.width = arguments.width;
  return terminal;
}

Progress::Progress(const std::string& subject) : subject_(printable(inQuotes(subject))) {}

Progress::~Progress() { makeRoom({}); }

void Progress::makeRoom(std::string subject) {
  subject_ = std::move(subject);
  if (std::exchange(showing_, false)) std::cerr << kClearLine << std::flush;
}

std::function<void()> Progress::ticker() {
  if (isatty(STDERR_FILENO) == 0) return {};
  return [this] { tick(); };
}

void Progress::tick() {
  const std::int64_t seconds =
      std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - start_).count();
  if (seconds == 0 || (showing_ && seconds == secondsShown_)) return;
  showing_ = true;
  secondsShown_ = seconds;
  std::cerr << fmt::format("{}{}: {} s", kClearLine, subject_, seconds) << std::flush;
}

}  // namespace dueldoku::app
