#include "dueldoku/app/commands/workers.hpp"

#include <algorithm>

namespace dueldoku::app {
namespace {

constexpr int kMostJobs = 1024;
/// How far the other cores may run ahead of one slow piece of work.
constexpr std::size_t kAheadPerJob = 32;
constexpr std::chrono::milliseconds kWaitStep{200};

}  // namespace

Option jobsOption(int& jobs) {
  return {"--jobs", "How many cores to use; all by default", &jobs, {}, Option::Range{1, kMostJobs}};
}

Workers::Workers(int jobs, std::function<void()> onWait)
    : onWait_(std::move(onWait)),
      jobs_(jobs > 0 ? jobs : std::max(1U, std::thread::hardware_concurrency())) {}

Workers::~Workers() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  added_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Workers::serve() {
  while (true) {
    std::unique_lock lock(mutex_);
    added_.wait(lock, [this] { return closing_ || !queue_.empty(); });
    if (closing_) return;
    std::packaged_task<Delivery()> task = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    task();
  }
}

void Workers::add(std::function<Delivery()> work) {
  if (threads_.size() < jobs_) threads_.emplace_back([this] { serve(); });
  {
    const std::lock_guard lock(mutex_);
    awaited_.push_back(queue_.emplace_back(std::move(work)).get_future());
  }
  added_.notify_one();
  const auto ready = [this] {
    return awaited_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  };
  while (!awaited_.empty() && (awaited_.size() > kAheadPerJob * jobs_ || ready())) deliverFirst();
}

void Workers::finish(const std::function<bool()>& enough) {
  while (!awaited_.empty() && !(enough && enough())) deliverFirst();
}

void Workers::deliverFirst() {
  std::future<Delivery> first = std::move(awaited_.front());
  awaited_.pop_front();
  do {
    if (onWait_) onWait_();
  } while (first.wait_for(kWaitStep) != std::future_status::ready);
  first.get()();
}

}  // namespace dueldoku::app
