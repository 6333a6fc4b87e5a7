// The command convert.
#include "dueldoku/app/commands/commands.hpp"
#include "dueldoku/app/commands/files.hpp"
#include "dueldoku/app/commands/inputs.hpp"
#include "dueldoku/formats/duel_file.hpp"

namespace dueldoku::app {
namespace {

struct ConvertArguments : Arguments {
  std::string form = "duel";
};

int runConvert(const ConvertArguments& arguments) {
  Output output(arguments.output);
  int status = kDone;
  int written = 0;
  const auto convert = [&](const PuzzleEntry& entry) {
    if (entry.puzzle) {
      output.add((written++ > 0 ? "---\n" : "") + writeDuel(*entry.puzzle));
    } else {
      complain(entry.error);
      status = kUnreadable;
    }
  };
  forEachPuzzle(arguments, convert, Marks::Used);
  output.finish();
  return status;
}

}  // namespace

Command convertCommand() {
  const auto arguments = std::make_shared<ConvertArguments>();
  return commandOn(arguments, "convert", "The puzzle in another form",
                   {puzzleOptions(*arguments),
                    {{"--to", "The form to write", &arguments->form, {"duel"}}},
                    outputOptions(*arguments, {})},
                   runConvert);
}

}  // namespace dueldoku::app
