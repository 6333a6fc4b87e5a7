#include "dueldoku/app/commands/arguments.hpp"

namespace dueldoku::app {
namespace {

Option pickOption(Arguments& arguments) {
  return {"--puzzle", "Only the puzzle with this title or number", &arguments.puzzle};
}

}  // namespace

Options puzzleOptions(Arguments& arguments) {
  return concatenated(
      {{{"FILE", "A puzzle file, - for standard input, a line of digits or a link", &arguments.file}},
       readingOptions(arguments)});
}

Options readingOptions(Arguments& arguments) {
  return {pickOption(arguments),
          {"--ignore-unknown", "Leave out the drawings and rules of a link that are not understood",
           &arguments.ignoreUnknown},
          {"--read", "What a link's shapes mean, such as circles=around,arrows=sight", &arguments.meanings},
          {"--marks-as-clues", "Take the pencil marks as part of the puzzle", &arguments.marksAsClues}};
}

Options walkthroughOptions(Arguments& arguments) {
  return {{"WALK", "JSON walkthroughs, or - for standard input", &arguments.file}, pickOption(arguments)};
}

Options outputOptions(Arguments& arguments, std::vector<std::string> formats) {
  Options options{{"-o,--output", "Write to this file instead of standard output", &arguments.output}};
  if (!formats.empty())
    options.push_back({"--format", "The form of the results", &arguments.format, std::move(formats)});
  return options;
}

Options wordingOptions(Arguments& arguments) {
  return {{"--lang", "en, de, or a message catalogue ending in .json", &arguments.language},
          {"--width", "Wrap text at this many columns", &arguments.width, {}, Option::Range{20}}};
}

Options pageOptions(Arguments& arguments) {
  return concatenated(
      {outputOptions(arguments, {"text", "markdown", "html", "json"}),
       wordingOptions(arguments),
       {{"--detail", "How much of each step to give", &arguments.detail, {"brief", "normal", "full"}},
        {"--diagrams",
         "For Markdown; svg with -o, and text without",
         &arguments.diagrams,
         {"svg", "png", "text"}},
        {"--code", "Give the solution code of these lines, such as r5,c9", &arguments.code},

        {"--pencil-marks",
         "How pictures draw candidates",
         &arguments.pencilMarks,
         {"digits", "dots", "clock"}},
        {"--points", "Show each duel's points in the solution's picture", &arguments.points}}});
}

Option searchLimitOption(Arguments& arguments) {
  return {"--search-limit",
          "The most conflicts in one search of the exact solver",
          &arguments.searchLimit,
          {},
          Option::Range{1}};
}

Options solvingOptions(Arguments& arguments) {
  return {{"--without", "Techniques or families to switch off", &arguments.without},
          {"--max-what-if",
           "The most steps inside one what-if; 0 forbids them",
           &arguments.maxWhatIf,
           {},
           Option::Range{0}},
          {"--work-limit",
           "The most sites examined in the search for what-ifs; a billion by default",
           &arguments.workLimit,
           {},
           Option::Range{1}},
          searchLimitOption(arguments)};
}

Options concatenated(const std::vector<Options>& groups) {
  Options all;
  for (const Options& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

}  // namespace dueldoku::app
