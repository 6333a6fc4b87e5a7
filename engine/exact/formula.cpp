#include "dueldoku/engine/exact/formula.hpp"

#include <algorithm>
#include <cadical.hpp>
#include <exception>
#include <limits>

namespace dueldoku::exact {
namespace {

constexpr int kSatisfiable = 10;
constexpr int kUnsatisfiable = 20;

/// CaDiCaL polls this to ask whether to stop, which makes it the place to show progress. `onWork` cancels a
/// search by throwing, but CaDiCaL is not safe to unwind, so the exception waits until it has returned.
class Heartbeat final : public CaDiCaL::Terminator {
 public:
  explicit Heartbeat(const std::function<void()>& onWork) : onWork_(onWork) {}

  bool terminate() override {
    try {
      if (onWork_ && !thrown_) onWork_();
    } catch (...) {
      thrown_ = std::current_exception();
    }
    return thrown_ != nullptr;
  }

  void rethrow() const {
    if (thrown_) std::rethrow_exception(thrown_);
  }

 private:
  const std::function<void()>& onWork_;
  std::exception_ptr thrown_;
};

}  // namespace

struct Formula::Backend {
  CaDiCaL::Solver solver;
};

Literal Counter::atLeast(int value) const {
  if (value <= low) return kTrue;
  return value > high() ? kFalse : steps[value - low - 1];
}

Formula::Formula(Searching searching) : backend_(std::make_unique<Backend>()) {
  backend_->solver.set("quiet", 1);
  if (searching == Searching::Focused) {
    backend_->solver.set("inprocessing", 0);
    backend_->solver.set("stabilize", 0);
  }
  backend_->solver.add(kTrue);
  backend_->solver.add(0);
}

Formula::~Formula() = default;

void Formula::require(std::span<const Literal> anyOf) {
  if (std::find(anyOf.begin(), anyOf.end(), kTrue) != anyOf.end()) return;
  for (const Literal literal : anyOf) {
    if (literal != kFalse) backend_->solver.add(literal);
  }
  backend_->solver.add(0);
}

void Formula::requireExactlyOne(std::span<const Literal> literals) {
  require(literals);
  for (std::size_t second = 1; second < literals.size(); ++second) {
    for (const Literal first : literals.first(second)) require({-first, -literals[second]});
  }
}

Literal Formula::allOf(std::vector<Literal> literals) {
  if (std::find(literals.begin(), literals.end(), kFalse) != literals.end()) return kFalse;
  std::erase(literals, kTrue);
  if (literals.size() < 2) return literals.empty() ? kTrue : literals.front();
  const Literal all = variable();
  for (Literal& literal : literals) {
    require({-all, literal});
    literal = -literal;
  }
  literals.push_back(all);
  require(literals);
  return all;
}

Literal Formula::anyOf(std::vector<Literal> literals) {
  for (Literal& literal : literals) literal = -literal;
  return -allOf(std::move(literals));
}

Literal Formula::equals(const Counter& counter, int value) {
  return allOf({counter.atLeast(value), -counter.atLeast(value + 1)});
}

Counter Formula::add(const Counter& a, const Counter& b, int ceiling) {
  Counter sum{std::min(a.low + b.low, ceiling)};
  while (sum.high() < std::min(a.high() + b.high(), ceiling)) {
    sum.steps.push_back(variable());
    require({-sum.atLeast(sum.high()), sum.atLeast(sum.high() - 1)});
  }
  for (int x = a.low; x <= a.high(); ++x) {
    for (int y = b.low; y <= b.high() && (x + y <= ceiling || y == b.low); ++y) {
      require({-a.atLeast(x), -b.atLeast(y), sum.atLeast(std::min(x + y, ceiling))});
      require({a.atLeast(x + 1), b.atLeast(y + 1), -sum.atLeast(x + y + 1)});
    }
  }
  return sum;
}

Counter Formula::addAll(std::span<const Counter> counters, int ceiling) {
  if (counters.size() < 2) return counters.empty() ? Counter{} : counters.front();
  const std::size_t half = counters.size() / 2;
  const Counter first = addAll(counters.first(half), ceiling);
  return add(first, addAll(counters.subspan(half), ceiling), ceiling);
}

Answer Formula::solve(std::span<const Literal> assumptions, const SearchLimits& limits) {
  CaDiCaL::Solver& solver = backend_->solver;
  // Mentioning the last variable makes the solver know those that no clause uses.
  solver.add(lastVariable_);
  solver.add(kTrue);
  solver.add(0);
  for (const Literal assumption : assumptions) solver.assume(assumption);
  solver.limit("conflicts",
               static_cast<int>(std::min<std::int64_t>(limits.conflicts, std::numeric_limits<int>::max())));
  Heartbeat heartbeat(limits.onWork);
  solver.connect_terminator(&heartbeat);
  const int result = solver.solve();
  solver.disconnect_terminator();
  heartbeat.rethrow();
  if (result == kSatisfiable) return Answer::Possible;
  return result == kUnsatisfiable ? Answer::Impossible : Answer::Unknown;
}

bool Formula::holds(Literal literal) {
  return (backend_->solver.val(std::abs(literal)) > 0) == (literal > 0);
}

bool Formula::used(Literal assumption) { return backend_->solver.failed(assumption); }

}  // namespace dueldoku::exact
