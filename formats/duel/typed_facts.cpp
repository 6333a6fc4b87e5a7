#include "dueldoku/formats/duel/typed_facts.hpp"

#include <fmt/format.h>

#include <utility>

#include "dueldoku/formats/limits.hpp"
#include "dueldoku/formats/lookalikes.hpp"

namespace dueldoku {
namespace {

/// No fact starts or ends with one of these, so a space beside one cannot be the end of a fact.
constexpr std::string_view kOperators = "=<>~|!+-*({";

bool endsInRow(std::string_view text) {
  const std::size_t last = text.find_last_not_of("0123456789");
  return last != std::string_view::npos && last + 1 < text.size() && isOneOf(text[last], "rR");
}

class Splitter {
 public:
  explicit Splitter(std::size_t most) : most_(most) {}

  void add(char32_t code, Place place) {
    const char plain = code == U'≠' ? '!' : lookalikeOf(code);
    if (isOneOf(plain, " \t\n\f\v")) {
      afterSpace_ = true;
    } else if (depth_ == 0 && isOneOf(plain, ",;")) {
      open_ = false;
    } else if (plain == 'o' && code != U'o') {
      textFor('<', place) += "<>";
    } else if (code == U'≠') {
      textFor(plain, place) += "!=";
    } else if (code == U'≤' || code == U'≥') {
      textFor('=', place) += code == U'≤' ? "<=" : ">=";
    } else if (code == U'×') {
      textFor('*', place) += '*';
    } else {
      const char mended = plain == ';' ? ',' : plain;
      appendUtf8(textFor(plain, place), plain == kNoLookalike ? code : static_cast<char32_t>(mended));
      if (isOneOf(plain, "({")) ++depth_;
      if (isOneOf(plain, ")}") && depth_ > 0) --depth_;
    }
  }

  std::vector<TypedFact> finish() { return std::move(facts_); }

 private:
  /// The fact that the next sign belongs to.
  std::string& textFor(char next, Place place) {
    if (std::exchange(afterSpace_, false) && open_) {
      std::string& text = facts_.back().text;
      const bool goesOn = isOneOf(text.back(), kOperators) || isOneOf(next, kOperators) ||
                          (isOneOf(next, "cC") && endsInRow(text));
      if (!goesOn && depth_ == 0) open_ = false;
      // In brackets a space parts two items: {1 2} is not {12}.
      if (!goesOn && depth_ > 0 && text.back() != ',' && !isOneOf(next, ",;)}")) text += ',';
    }
    if (!std::exchange(open_, true)) {
      if (facts_.size() == most_)
        throw PlacedError(place, fmt::format("the puzzle has more than the limit of {} facts", kMostFacts));
      facts_.push_back({place, ""});
    }
    return facts_.back().text;
  }

  std::size_t most_;
  std::vector<TypedFact> facts_;
  int depth_ = 0;
  bool open_ = false;
  bool afterSpace_ = false;
};

}  // namespace

std::vector<TypedFact> splitFacts(std::span<const Excerpt> lines, std::size_t most) {
  Splitter splitter(most);
  for (Excerpt line : lines) {
    for (; !line.text.empty(); ++line.place.column) splitter.add(takeUtf8(line.text), line.place);
    splitter.add('\n', line.place);
  }
  return splitter.finish();
}

}  // namespace dueldoku
