// Limits count work, not seconds, so a result is the same on every machine.
#pragma once

#include <cstdint>
#include <functional>
#include <utility>

namespace dueldoku {

class Budget {
 public:
  /// `onWork` is called now and then, for a progress display.
  explicit Budget(std::int64_t limit, std::function<void()> onWork = {})
      : limit_(limit), onWork_(std::move(onWork)) {}

  void spend(std::int64_t work) {
    spent_ += work;
    if (onWork_) onWork_();
  }
  bool exhausted() const { return spent_ >= limit_; }

 private:
  std::int64_t limit_;
  std::int64_t spent_ = 0;
  std::function<void()> onWork_;
};

}  // namespace dueldoku
