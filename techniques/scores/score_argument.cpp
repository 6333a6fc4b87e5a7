#include "dueldoku/techniques/scores/score_argument.hpp"

#include <algorithm>

namespace dueldoku::techniques {
namespace {

/// With three of a cell's four edges supposed, the last is a remainder.
constexpr int kDeepestSupposing = 3;
/// Arguments of up to this many inferences are searched for exactly. Longer ones are only pruned.
constexpr int kLongestExact = 2;
/// So many suppositions are tried as the first to be refuted.
constexpr int kMostOpenings = 4;

int sentencesIn(const ScoreArgument& argument) {
  int count = 0;
  for (const ScorePoint& point : argument) count += point.inference ? 1 : 2 + sentencesIn(point.refutation);
  return count;
}

/// Open edges come first, since a sentence reads best when it ends at the edge that is in question.
std::vector<Inference> inferencesOn(const ScoreSheet& sheet, std::span<const Inference::Rule> rules) {
  // To miss the score outright is the plainest contradiction, so it is always looked for first.
  std::vector<Inference> inferences{{Inference::Rule::Total, 0}};
  const Values edges = sheet.scored().allEdges();
  for (const Inference::Rule rule : rules) {
    for (const int edge : edges) {
      for (const int other : rule == Inference::Rule::Neighbours ? edges.without(edge) : Values{0}) {
        if (sheet.couldApply({rule, edge, other})) inferences.push_back({rule, edge, other});
      }
    }
  }
  std::stable_partition(inferences.begin() + 1, inferences.end(),
                        [&](const Inference& each) { return !sheet.noted(each.edge).points.single(); });
  return inferences;
}

/// What a person would suppose of an edge, the plainest first.
std::vector<Outcomes> suppositionsOn(const Outcomes& possible) {
  std::vector<Outcomes> all{Outcomes::joined(),
                            Outcomes::border(),
                            Outcomes::of(Points::atLeast(1)),
                            Outcomes::of(Points::atMost(-1)),
                            Outcomes::of({0}),
                            Outcomes::tied(),
                            Outcomes::of(Points::atLeast(0)),
                            Outcomes::of(Points::atMost(0))};
  for (const int value : possible.points.without(0)) all.push_back(Outcomes::of({value}));
  for (const int value : possible.points - Points::between(-1, 1))
    all.push_back(Outcomes::of(value > 0 ? Points::atLeast(value) : Points::atMost(value)));
  std::vector<Outcomes> distinct;
  for (const Outcomes& each : all) {
    const Outcomes part = each & possible;
    const auto same = [&](const Outcomes& other) { return (other & possible) == part; };
    if (!part.empty() && part != possible && std::none_of(distinct.begin(), distinct.end(), same))
      distinct.push_back(each);
  }
  return distinct;
}

class Arguer {
 public:
  /// A supposition is refuted with at most `depth` - 1 others inside it.
  Arguer(const std::vector<Inference>& inferences, const Facts& goals, int depth)
      : inferences_(inferences), goals_(goals), depth_(depth) {}

  std::optional<ScoreArgument> argue(const ScoreSheet& sheet) const {
    ScoreArgument argument;
    for (int length = 0; length <= kLongestExact; ++length) {
      if (findExact(sheet, length, argument)) return argument;
    }
    ScoreSheet inferred = sheet;
    if (infer(inferred, argument)) return pruned(sheet, std::move(argument));
    return depth_ == 0 ? std::nullopt : argueBySupposing(sheet, inferred, argument);
  }

 private:
  enum class Effect { None, Narrows, Contradicts };

  bool reached(const ScoreSheet& sheet) const {
    return std::all_of(goals_.begin(), goals_.end(), [&](const Fact& goal) { return sheet.shows(goal); });
  }

  Arguer inside() const {
    static const Facts kContradiction{Fact::contradiction()};
    return {inferences_, kContradiction, depth_ - 1};
  }

  /// What the inference allows its edge, if that is news.
  static std::optional<Outcomes> newsOf(const ScoreSheet& sheet, const Inference& inference) {
    const std::optional<Outcomes> allowed = sheet.allowedBy(inference);
    const Outcomes& before = inference.rule == Inference::Rule::OwnRun ? sheet.noted(inference.edge)
                                                                       : sheet.possible(inference.edge);
    return allowed && (before.empty() || !before.within(*allowed)) ? allowed : std::nullopt;
  }

  static Effect apply(ScoreSheet& sheet, const Inference& inference) {
    const std::optional<Outcomes> allowed = newsOf(sheet, inference);
    if (!allowed) return Effect::None;
    return sheet.narrow(inference.edge, *allowed) ? Effect::Narrows : Effect::Contradicts;
  }

  Effect apply(ScoreSheet& sheet, const ScorePoint& point) const {
    if (point.inference) return apply(sheet, *point.inference);
    ScoreSheet supposing = sheet;
    if (!supposing.narrow(point.edge, point.supposed) || sheet.possible(point.edge).within(point.supposed))
      return Effect::None;
    ScoreArgument unused;
    if (!inside().exhaust(supposing, unused)) return Effect::None;
    sheet.narrow(point.edge, !point.supposed);
    return Effect::Narrows;
  }

  bool findExact(const ScoreSheet& sheet, int length, ScoreArgument& argument) const {
    if (length == 0) return reached(sheet);
    for (const Inference& inference : inferences_) {
      if (!newsOf(sheet, inference)) continue;
      ScoreSheet next = sheet;
      const Effect effect = apply(next, inference);
      argument.push_back({inference});
      if (effect == Effect::Contradicts || findExact(next, length - 1, argument)) return true;
      argument.pop_back();
    }
    return false;
  }

  /// Makes inferences until none is left. Returns whether they reach the goals or a contradiction.
  bool infer(ScoreSheet& sheet, ScoreArgument& argument) const {
    for (bool narrowed = true; narrowed && !reached(sheet);) {
      narrowed = false;
      for (const Inference& inference : inferences_) {
        const Effect effect = apply(sheet, inference);
        if (effect == Effect::None) continue;
        argument.push_back({inference});
        if (effect == Effect::Contradicts) return true;
        narrowed = true;
        break;
      }
    }
    return reached(sheet);
  }

  ScoreArgument suppositionsFor(const ScoreSheet& sheet) const {
    ScoreArgument points;
    for (const int edge : depth_ == 0 ? Values{} : sheet.scored().allEdges()) {
      for (const Outcomes& supposed : suppositionsOn(sheet.possible(edge)))
        points.push_back({std::nullopt, edge, supposed});
    }
    return points;
  }

  /// The same with refutations too.
  bool exhaust(ScoreSheet& sheet, ScoreArgument& argument) const {
    while (!infer(sheet, argument)) {
      const ScoreArgument points = suppositionsFor(sheet);
      const auto refuted = std::find_if(points.begin(), points.end(), [&](const ScorePoint& point) {
        return apply(sheet, point) == Effect::Narrows;
      });
      if (refuted == points.end()) return false;
      argument.push_back(*refuted);
    }
    return true;
  }

  /// Tries several suppositions as the first to be refuted, and keeps the shortest argument that results.
  std::optional<ScoreArgument> argueBySupposing(const ScoreSheet& start, const ScoreSheet& inferred,
                                                const ScoreArgument& inferences) const {
    std::optional<ScoreArgument> best;
    int tried = 0;
    ScoreArgument openings = suppositionsFor(inferred);
    // Those whose refutation would give a goal at once come first.
    std::stable_partition(openings.begin(), openings.end(), [&](const ScorePoint& point) {
      ScoreSheet sheet = inferred;
      sheet.narrow(point.edge, !point.supposed);
      return std::any_of(goals_.begin(), goals_.end(),
                         [&](const Fact& goal) { return sheet.shows(goal) && !inferred.shows(goal); });
    });
    for (const ScorePoint& first : openings) {
      ScoreSheet sheet = inferred;
      if (apply(sheet, first) == Effect::None) continue;
      ScoreArgument argument = inferences;
      argument.push_back(first);
      // The order of the refutations does not change where they end.
      if (!exhaust(sheet, argument)) return std::nullopt;
      argument = pruned(start, std::move(argument));
      if (!best || sentencesIn(argument) < sentencesIn(*best)) best = std::move(argument);
      if (depth_ > 1 || (refutationsIn(*best) == 1 && best->size() == 1) || ++tried == kMostOpenings) break;
    }
    return best;
  }

  bool holds(ScoreSheet sheet, const ScoreArgument& argument) const {
    const auto contradicts = [&](const ScorePoint& point) {
      return apply(sheet, point) == Effect::Contradicts;
    };
    return std::any_of(argument.begin(), argument.end(), contradicts) || reached(sheet);
  }

  /// Drops each point that the rest can do without, and works out the refutations of those that stay.
  ScoreArgument pruned(ScoreSheet sheet, ScoreArgument argument) const {
    for (const bool suppositions : {true, false}) {
      for (std::size_t index = argument.size(); index-- > 0;) {
        if (suppositions && argument[index].inference) continue;
        ScoreArgument fewer = argument;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
        if (holds(sheet, fewer)) argument = std::move(fewer);
      }
    }
    ScoreArgument kept;
    for (ScorePoint& point : argument) {
      ScoreSheet supposing = sheet;
      const Effect effect = apply(sheet, point);
      if (effect == Effect::None) continue;
      if (!point.inference) {
        supposing.narrow(point.edge, point.supposed);
        point.refutation = inside().argue(supposing).value_or(ScoreArgument{});
      }
      kept.push_back(std::move(point));
      if (effect == Effect::Contradicts) break;
    }
    return kept;
  }

  const std::vector<Inference>& inferences_;
  const Facts& goals_;
  int depth_;
};

}  // namespace

std::optional<ScoreArgument> argueScore(const ScoreSheet& sheet, const Facts& goals,
                                        std::initializer_list<Inference::Rule> preferred) {
  using enum Inference::Rule;
  static constexpr std::array kRules{Remainder,  WalledIn, Corner,     PaidUp, AtLeast,     AtMost,
                                     LossBehind, OwnRun,   Neighbours, Parity, SumsDenyWin, SumsDenyTie};
  std::optional<ScoreArgument> argument = Arguer(inferencesOn(sheet, preferred), goals, 0).argue(sheet);
  if (argument) return argument;
  const std::vector<Inference> inferences = inferencesOn(sheet, kRules);
  for (int depth = 1; !argument && depth <= kDeepestSupposing; ++depth)
    argument = Arguer(inferences, goals, depth).argue(sheet);
  return argument;
}

int refutationsIn(const ScoreArgument& argument) {
  int count = 0;
  for (const ScorePoint& point : argument) count += point.inference ? 0 : 1 + refutationsIn(point.refutation);
  return count;
}

}  // namespace dueldoku::techniques
