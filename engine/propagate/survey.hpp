// What one technique offers at all its sites, kept up to date by looking again only at what changed.
#pragma once

#include <optional>
#include <vector>

#include "dueldoku/engine/propagate/move.hpp"
#include "dueldoku/engine/vector_code.hpp"

namespace dueldoku {

class Survey {
 public:
  explicit Survey(const Technique& technique) : technique_(&technique) {}

  const Technique& technique() const { return *technique_; }
  /// After `refresh`: just what a fresh look would find, in the order of their sites.
  const Moves& moves() const { return moves_; }

  void notice(const Footprint& changes) { unseen_ |= changes; }
  /// Needs to have noticed every change to the state. Returns how many sites it examined.
  int refresh(const State& state);

  /// Lets `restore` come back to this point, any number of times.
  void remember();
  void restore();

  /// Those of four sites.
  struct Digests {
    Bits256 digits;
    Bits256 others;
  };

 private:
  /// One cache line each.
  struct alignas(sizeof(Footprint)) Basis : Footprint {};
  struct Remembered {
    Footprint unseen;
    Moves moves;
    /// The sites whose bases have changed since, with what they were.
    std::vector<std::pair<int, Footprint>> overwritten{};
  };

  void dropStale(const State& state, const Footprint& changes);
  void examine(const State& state, int site);
  void setBasis(int site, const Footprint& basis);

  const Technique* technique_;
  /// For each site, what its last outcome rests on. Empty until the first look.
  std::vector<Basis> bases_;
  /// Each basis folded into a word for its digits and one for the rest, which are quicker to run through.
  std::vector<Digests> digests_;
  /// All that any outcome has rested on.
  Footprint everRead_;
  /// What changed since the last look.
  Footprint unseen_ = Footprint::everything();
  Moves moves_;
  std::optional<Remembered> remembered_;
};

}  // namespace dueldoku
