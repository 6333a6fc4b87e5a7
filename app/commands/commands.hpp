// The commands of the program. Each returns the exit status, and throws `InputError` for status 2.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dueldoku/engine/solver.hpp"

namespace dueldoku::app {

inline constexpr int kDone = 0;
/// Not solved, not unique, or a step fails.
inline constexpr int kNegative = 1;
inline constexpr int kUnreadable = 2;

/// The command line, parsed. Each command reads the options that it offers.
struct Arguments {
  std::string file;
  std::optional<std::string> fact;
  std::string puzzle;
  std::string output;
  std::string format = "text";
  std::string language;
  std::string detail = "normal";
  std::string diagrams;
  std::vector<std::string> without;
  std::vector<std::string> code;
  std::vector<std::string> fields{"rating", "effort", "stars"};
  int width = 0;
  int maxWhatIf = kEndless;
  std::int64_t workLimit = kDefaultWorkLimit;
  std::optional<std::int64_t> searchLimit;
  bool points = false;
  bool spareClues = false;
};

/// Also `why`, when a fact is given.
int runSolve(const Arguments& arguments);
int runRender(const Arguments& arguments);
int runRate(const Arguments& arguments);
int runCheck(const Arguments& arguments);
int runVerify(const Arguments& arguments);

}  // namespace dueldoku::app
