// Limits count work, not seconds, so a result is the same on every machine.
#pragma once

#include <cstdint>
#include <functional>
#include <utility>

namespace dueldoku {

/// Calls a job with 0 and with 1, on two cores at once, and returns when both are done.
using BothCores = std::function<void(const std::function<void(int)>&)>;

class Budget {
 public:
  /// `onWork` is called now and then, for a progress display.
  explicit Budget(std::int64_t limit, std::function<void()> onWork = {}, BothCores bothCores = {})
      : limit_(limit), onWork_(std::move(onWork)), bothCores_(std::move(bothCores)) {}

  void spend(std::int64_t work) {
    spent_ += work;
    if (onWork_) onWork_();
  }
  bool exhausted() const { return spent_ >= limit_; }
  /// Empty if the work must stay on one core.
  const BothCores& bothCores() const { return bothCores_; }

 private:
  std::int64_t limit_;
  std::int64_t spent_ = 0;
  std::function<void()> onWork_;
  BothCores bothCores_;
};

}  // namespace dueldoku
