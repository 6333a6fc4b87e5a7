// Clauses for CaDiCaL, with the few gates that the rules are written in.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <span>
#include <vector>

namespace dueldoku::exact {

using Literal = int;
inline constexpr Literal kTrue = 1;
inline constexpr Literal kFalse = -1;

/// Conflicts in one call of the SAT solver: some minutes' work on a 9x9.
inline constexpr std::int64_t kDefaultSearchLimit = 2'000'000;

struct SearchLimits {
  std::int64_t conflicts = kDefaultSearchLimit;
  /// Called often during a search, for a progress display.
  std::function<void()> onWork{};
};

enum class Answer { Possible, Impossible, Unknown };

/// A whole number in unary, so that bounds propagate: `steps[i]` says that it exceeds `low + i`.
struct Counter {
  int low = 0;
  std::vector<Literal> steps{};

  int high() const { return low + static_cast<int>(steps.size()); }
  Literal atLeast(int value) const;
};

/// A `Focused` search skips CaDiCaL's simplifying and its stable phases. That halves the time to count a
/// puzzle's solutions, but can miss a short proof among many rules.
enum class Searching { Thorough, Focused };

class Formula {
 public:
  explicit Formula(Searching searching);
  Formula(const Formula&) = delete;
  Formula& operator=(const Formula&) = delete;
  ~Formula();

  Literal variable() { return ++lastVariable_; }
  void require(std::span<const Literal> anyOf);
  void require(std::initializer_list<Literal> anyOf) { require(std::span(anyOf.begin(), anyOf.size())); }
  void requireExactlyOne(std::span<const Literal> literals);

  Literal allOf(std::vector<Literal> literals);
  Literal anyOf(std::vector<Literal> literals);
  Literal equals(const Counter& counter, int value);
  /// The sum, except that anything from `ceiling` up counts as `ceiling`.
  Counter add(const Counter& a, const Counter& b, int ceiling);
  Counter addAll(std::span<const Counter> counters, int ceiling);

  Answer solve(std::span<const Literal> assumptions, const SearchLimits& limits);
  /// After `Possible`.
  bool holds(Literal literal);
  /// After `Impossible`: whether the proof used this assumption.
  bool used(Literal assumption);

 private:
  struct Backend;

  std::unique_ptr<Backend> backend_;
  Literal lastVariable_ = kTrue;
};

}  // namespace dueldoku::exact
