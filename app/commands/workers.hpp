// Work on several cores, with the results delivered in the order in which the work was added.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

#include "dueldoku/app/commands/command.hpp"

namespace dueldoku::app {

/// --jobs, where 0 means all cores.
Option jobsOption(int& jobs);

class Workers {
 public:
  /// Runs on the thread that adds the work.
  using Delivery = std::function<void()>;

  /// `onWait` is called now and then while a result is awaited.
  Workers(int jobs, std::function<void()> onWait);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  /// Drops the work that has not begun.
  ~Workers();

  /// Delivers what is ready, and waits if too much is under way. What the work throws is thrown in its turn.
  void add(std::function<Delivery()> work);
  /// Delivers the rest, or until `enough` says so.
  void finish(const std::function<bool()>& enough = {});

 private:
  void serve();
  void deliverFirst();

  std::function<void()> onWait_;
  std::deque<std::future<Delivery>> awaited_;
  std::mutex mutex_;
  std::condition_variable added_;
  std::deque<std::packaged_task<Delivery()>> queue_;
  bool closing_ = false;
  std::size_t jobs_;
  std::vector<std::thread> threads_;
};

}  // namespace dueldoku::app
