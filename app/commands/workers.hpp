// Work on several cores, with the results delivered in the order in which the work was added.
#pragma once

#include <deque>
#include <functional>
#include <future>
#include <memory>

#include "dueldoku/app/commands/command.hpp"
#include "dueldoku/engine/propagate/budget.hpp"

namespace boost::asio {
class thread_pool;
}

namespace dueldoku::app {

/// --jobs, where 0 means all cores.
Option jobsOption(int& jobs);

/// Empty if `jobs`, or the machine, allows only one core.
BothCores bothCoresIf(int jobs);

class Workers {
 public:
  /// What a piece of work returns: a function that hands over its result. It is called on the thread that
  /// added the work, so it may write to the output.
  using Delivery = std::function<void()>;

  /// `onWait` is called now and then while a result is awaited.
  Workers(int jobs, std::function<void()> onWait);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  /// Drops the work that has not begun.
  ~Workers();

  /// Also delivers the results that are ready, and waits if too many are outstanding. An exception from a
  /// piece of work is thrown when its result would have been delivered.
  void add(std::function<Delivery()> work);
  /// Delivers the rest, or until `enough` says so.
  void finish(const std::function<bool()>& enough = {});

 private:
  void deliverFirst();

  std::function<void()> onWait_;
  std::deque<std::future<Delivery>> awaited_;
  std::size_t jobs_;
  std::unique_ptr<boost::asio::thread_pool> pool_;
};

}  // namespace dueldoku::app
