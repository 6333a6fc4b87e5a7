// The terminal: messages, progress, width and colour.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "dueldoku/app/commands/arguments.hpp"
#include "dueldoku/explain/pages/text_page.hpp"

namespace dueldoku::app {

/// One line on standard error.
void complain(std::string_view message);

/// How text is to look where the results go.
Terminal terminalFor(const Arguments& arguments);

/// Shows on a terminal what is being worked on, once that has taken a second.
class Progress {
 public:
  explicit Progress(const std::string& subject);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// For the `onWork` of a search.
  std::function<void()> ticker();

  /// Wipes the display, so that a result or a message can be written, and renames its subject.
  void makeRoom(std::string subject);

 private:
  using Clock = std::chrono::steady_clock;

  void tick();

  std::string subject_;
  Clock::time_point start_ = Clock::now();
  std::int64_t secondsShown_ = 0;
  bool showing_ = false;
};

}  // namespace dueldoku::app
