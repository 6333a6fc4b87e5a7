// The command rate. It streams: puzzles go to the workers in batches, sized by how long the last ones took.
#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/app/commands/commands.hpp"
#include "dueldoku/app/commands/inputs.hpp"
#include "dueldoku/app/commands/output.hpp"
#include "dueldoku/app/commands/workers.hpp"
#include "dueldoku/engine/exact/formula.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/rating_lines.hpp"
#include "dueldoku/rating/rating.hpp"

namespace dueldoku::app {
namespace {

using Clock = std::chrono::steady_clock;

/// Long enough that handing a batch over costs little, and short enough that the cores finish together.
constexpr std::chrono::microseconds kBatchTime{1000};
constexpr std::size_t kLargestBatch = 64;

struct RateArguments : Arguments {
  RatingFields fields;
  bool report = false;
  bool noHeader = false;
  int jobs = 0;
};

struct Batch {
  std::int64_t firstNumber = 1;
  std::vector<PuzzleEntry> entries{};
};

/// What a batch leaves to be written.
struct Results {
  std::string lines;
  /// The errors, and the solves that `statusOf` must judge.
  std::vector<std::string> errors;
  std::vector<Walkthrough> doubtful;
  std::size_t count = 0;
  Clock::duration time{};
};

/// A line for each bottleneck: where to look, the idea, and what it gives.
std::string bottleneckLines(const Rating::Report& report, const Grid& grid) {
  static const Language english = Language::builtIn("en");
  std::string lines;
  for (const Rating::Bottleneck& each : report.bottlenecks) {
    std::vector<std::string> facts;
    for (const Fact& fact : each.finds) facts.push_back(writeFact(fact, grid));
    lines += fmt::format("  at {}, {} ({:.1f}) gives {}\n", grid.name(each.finds.front().a),
                         english.words(english.titleOf(each.technique)), onScale(each.difficulty),
                         fmt::join(facts, " "));
  }
  return lines;
}

class Rater {
 public:
  explicit Rater(const RateArguments& arguments)
      : arguments_(arguments), catalogue_(catalogueOf(arguments)), fields_(arguments.fields) {
    if (fields_.empty()) fields_.assign(kRatingFields.begin(), kRatingFields.begin() + kRatingFigures);
    for (const char* field :
         std::span(kRatingFields).subspan(arguments.report ? kRatingFigures : kRatingFields.size())) {
      if (std::find(fields_.begin(), fields_.end(), field) == fields_.end()) fields_.emplace_back(field);
    }
    withEffort_ = needsEffort(fields_);
  }

  const RatingFields& fields() const { return fields_; }

  Results rateAll(const Batch& batch) const {
    const Clock::time_point start = Clock::now();
    Results results;
    for (const PuzzleEntry& entry : batch.entries) {
      const std::int64_t number = batch.firstNumber + static_cast<std::int64_t>(results.count++);
      add(entry, entry.title.empty() ? fmt::format("puzzle {}", number) : entry.title, results);
    }
    results.time = Clock::now() - start;
    return results;
  }

 private:
  void add(const PuzzleEntry& entry, const std::string& title, Results& results) const {
    const bool json = arguments_.format == "json";
    const auto lineFor = arguments_.format == "csv" ? ratingAsCsv : ratingAsText;
    if (!entry.puzzle) {
      results.errors.push_back(entry.error);
      results.lines +=
          json ? writeError(entry.title, entry.error) + "\n" : lineFor(title, "error", {}, fields_);
      return;
    }
    SolveOptions options{arguments_.maxWhatIf, arguments_.workLimit};
    countWithExactSolver(options, *entry.puzzle, arguments_.searchLimit.value_or(exact::kDefaultSearchLimit));
    Walkthrough walk = withEffort_ ? rate(*entry.puzzle, catalogue_, options)
                                   : rate(*entry.puzzle, catalogue_, options, kRatingAlone);
    results.lines +=
        json ? writeRating(walk, fields_) + "\n" : lineFor(title, nameOf(walk.status), walk.rating, fields_);
    if (arguments_.report && arguments_.format == "text" && walk.rating && walk.rating->report)
      results.lines += bottleneckLines(*walk.rating->report, walk.puzzle.board.grid());
    if (!walk.solution || !agreesWithStated(*walk.solution, walk.puzzle))
      results.doubtful.push_back(std::move(walk));
  }

  const RateArguments& arguments_;
  Catalogue catalogue_;
  RatingFields fields_;
  bool withEffort_;
};

int runRate(const RateArguments& arguments) {
  const Rater rater(arguments);
  Output output(arguments);
  std::string header =
      arguments.format == "csv" && !arguments.noHeader ? ratingCsvHeader(rater.fields()) : "";
  int status = kDone;
  std::size_t batchSize = 1;
  std::size_t done = 0;
  Progress progress("rating");
  const auto deliver = [&](const Results& results) {
    progress.makeRoom(fmt::format("{} rated", done += results.count));
    for (const std::string& error : results.errors) complain(error);
    for (const Walkthrough& walk : results.doubtful) status = std::max(status, statusOf(walk));
    if (!results.errors.empty()) status = kUnreadable;
    output.add(std::exchange(header, {}) + results.lines);
    const bool quick = results.time < kBatchTime;
    batchSize = std::clamp<std::size_t>(quick ? 2 * results.count : results.count / 2, 1, kLargestBatch);
  };
  Workers workers(arguments.jobs, progress.ticker());
  Batch batch;
  const auto handOver = [&] {
    const Batch next{batch.firstNumber + static_cast<std::int64_t>(batch.entries.size())};
    workers.add([&, full = std::exchange(batch, next)]() -> Workers::Delivery {
      return [&, results = rater.rateAll(full)] { deliver(results); };
    });
  };
  const auto finish = [&] {
    if (!batch.entries.empty()) handOver();
    workers.finish();
  };
  try {
    forEachPuzzle(arguments, [&](PuzzleEntry entry) {
      batch.entries.push_back(std::move(entry));
      if (batch.entries.size() >= batchSize) handOver();
    });
  } catch (const InputError&) {
    // The puzzles before an unreadable rest are still rated.
    finish();
    throw;
  }
  finish();
  output.finish(status);
  return status;
}

}  // namespace

Command rateCommand() {
  const auto arguments = std::make_shared<RateArguments>();
  const Options options{
      {"--fields",
       "What to give, and so to compute; by default the first six",
       &arguments->fields,
       {kRatingFields.begin(), kRatingFields.end()}},
      {"--report", "Also say why: the hardest step, the bottlenecks and the techniques", &arguments->report},
      {"--no-header", "Leave out the first line of CSV", &arguments->noHeader},
      jobsOption(arguments->jobs)};
  return commandOn(arguments, "rate", "One line a puzzle: rating, effort and stars",
                   {puzzleOptions(*arguments), outputOptions(*arguments, {"text", "csv", "json"}), options,
                    solvingOptions(*arguments)},
                   runRate);
}

}  // namespace dueldoku::app
