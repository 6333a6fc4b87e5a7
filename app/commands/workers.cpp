#include "dueldoku/app/commands/workers.hpp"

// Boost 1.74 uses std::exchange without including its header.
#include <utility>

#include <algorithm>
#include <boost/asio/packaged_task.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <thread>

namespace dueldoku::app {
namespace {

constexpr int kMostJobs = 1024;
/// How far the other cores may run ahead of one slow piece of work.
constexpr std::size_t kAheadPerJob = 32;
constexpr std::chrono::milliseconds kWaitStep{200};

std::size_t coresFor(int jobs) { return jobs > 0 ? jobs : std::max(1U, std::thread::hardware_concurrency()); }

}  // namespace

Option jobsOption(int& jobs) {
  return {"--jobs", "How many cores to use; all by default", &jobs, {}, Option::Range{1, kMostJobs}};
}

BothCores bothCoresIf(int jobs) {
  if (coresFor(jobs) < 2) return {};
  return [](const std::function<void(int)>& job) {
    // One thread for the whole run, since the techniques keep their memos by thread.
    static boost::asio::thread_pool second(1);
    std::future<void> there = boost::asio::post(second, std::packaged_task<void()>([&] { job(1); }));
    // As a task, so that an exception here also waits for the other core.
    std::packaged_task<void(int)> here(job);
    here(0);
    there.get();
    here.get_future().get();
  };
}

Workers::Workers(int jobs, std::function<void()> onWait)
    : onWait_(std::move(onWait)),
      jobs_(coresFor(jobs)),
      pool_(std::make_unique<boost::asio::thread_pool>(jobs_)) {}

// The pool's own destructor drops the queue and waits for the work that has begun.
Workers::~Workers() = default;

void Workers::add(std::function<Delivery()> work) {
  awaited_.push_back(boost::asio::post(*pool_, std::packaged_task<Delivery()>(std::move(work))));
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
