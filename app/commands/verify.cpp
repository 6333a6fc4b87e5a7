// The command verify.
#include <algorithm>

#include "dueldoku/app/commands/commands.hpp"
#include "dueldoku/app/commands/inputs.hpp"
#include "dueldoku/app/commands/output.hpp"
#include "dueldoku/setter/verify_report.hpp"

namespace dueldoku::app {
namespace {

exact::Verification verified(const Arguments& arguments, const Walkthrough& walk) {
  Progress progress(walk.puzzle.title);
  return exact::verify(walk, {arguments.searchLimit.value_or(exact::kDefaultProofLimit), progress.ticker()});
}

int runVerify(const Arguments& arguments) {
  const bool json = arguments.format == "json";
  Output output(arguments);
  int status = kDone;
  for (const WalkthroughEntry& entry : walkthroughsOf(arguments)) {
    if (!entry.walk) {
      complain(entry.error);
      if (json) output.add(writeError(entry.title, entry.error) + "\n");
      status = kUnreadable;
      continue;
    }
    const exact::Verification verification = verified(arguments, *entry.walk);
    const Puzzle& puzzle = entry.walk->puzzle;
    output.add(json ? writeVerificationJson(puzzle, verification) + "\n"
                    : writeVerificationText(puzzle, verification));
    status = std::max(status, verification.passed() ? kDone : kNegative);
  }
  output.finish(status);
  return status;
}

}  // namespace

Command verifyCommand() {
  const auto arguments = std::make_shared<Arguments>();
  return commandOn(arguments, "verify", "Prove each step of JSON walkthroughs from its premises alone",
                   {walkthroughOptions(*arguments),
                    outputOptions(*arguments, {"text", "json"}),
                    {searchLimitOption(*arguments)}},
                   runVerify);
}

}  // namespace dueldoku::app
