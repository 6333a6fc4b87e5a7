// Adds a technique of its own, and prints the walkthrough of each puzzle on standard input.
//
// The loser is not the top digit: a run that holds N sums to at least N, so it cannot lose to a single cell,
// whose digit is smaller.
#include <dueldoku/api/dueldoku.hpp>
#include <iostream>
#include <sstream>

namespace {

namespace say = dueldoku::say;
using dueldoku::Edge;
using dueldoku::Fact;

void examine(const dueldoku::View& view, int site, dueldoku::Findings& findings) {
  const Edge edge = view.grid().edges()[site];
  for (const Edge fromWinner : {edge, edge.reversed()}) {
    // At the rim, the winner's run is its one cell.
    if (view.grid().room(fromWinner) != 1 || !view.knows(Fact::beats(fromWinner))) continue;
    if (dueldoku::Explanation* why = findings.offer({Fact::digitNot(fromWinner.far, {view.size()})})) {
      why->cite(Fact::beats(fromWinner));
      why->say(say::message("beaten-from-the-rim").with("winner", say::cell(fromWinner.near)));
    }
  }
}

}  // namespace

int main() try {
  dueldoku::Catalogue catalogue = dueldoku::standardCatalogue();
  catalogue.push_back({"beaten-from-the-rim", 11, dueldoku::Sites::Edges, dueldoku::Needs::Duels, examine});
  dueldoku::Language english = dueldoku::Language::builtIn("en");
  english.define("beaten-from-the-rim", "{winner} wins alone from the rim, so {result}.");

  std::ostringstream text;
  text << std::cin.rdbuf();
  for (const dueldoku::Puzzle& puzzle : dueldoku::puzzlesIn(text.str(), "standard input"))
    std::cout << dueldoku::publish(dueldoku::explain(puzzle, catalogue, english), dueldoku::PageFormat::Text);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
