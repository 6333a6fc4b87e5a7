// A measured run: a run is its first cells up to a border, so what is known of its length draws joins and
// that border. What is known of its total rules out each length whose cells cannot make it, and once the
// length is settled it is the total of just those cells.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/digits/sum_words.hpp"
#include "dueldoku/techniques/duels/totals.hpp"

namespace dueldoku::techniques {
namespace {

class MeasuredRun {
 public:
  MeasuredRun(const View& view, const Fact& measure)
      : view_(view), measure_(measure), lengths_(view.lengths(measure.a, measure.direction())) {}

  void drawLength(Findings& findings) const {
    if (lengths_.empty()) return;
    Facts facts;
    for (int index = 1; index < lengths_.min(); ++index)
      facts.push_back(Fact::joined(cell(index - 1), cell(index)));
    if (lengths_.single() && lengths_.min() < room())
      facts.push_back(Fact::separate(cell(lengths_.min() - 1), cell(lengths_.min())));
    if (Explanation* why = findings.offer(std::move(facts))) why->say(explain("measured-run.length", *why));
  }

  void fitTotal(Findings& findings) const {
    // Each length is a step of its own, so that no sentence has to go through them all.
    for (const int length : lengths_) {
      if (totalsOf(view_, first(length)).meets(measure_.values)) continue;
      Explanation* why =
          findings.offer({Fact::lengthIn(measure_.a, measure_.direction(), {length}).denial()});
      if (why == nullptr) continue;
      why->citeDigits(first(length));
      why->citeTotal(first(length));
      why->say(explain("measured-run.misfit", *why).with("reason", sayTotals(view_, first(length))));
    }
    if (!lengths_.single() || totalsOf(view_, first(lengths_.min())).within(measure_.values)) return;
    if (Explanation* why = findings.offer({Fact::sumIn(first(lengths_.min()), measure_.values)}))
      why->say(explain("measured-run.total", *why));
  }

 private:
  int room() const { return view_.grid().room(measure_.a, measure_.direction()); }
  Cell cell(int index) const { return measure_.a + index * view_.grid().stride(measure_.direction()); }
  CellSet first(int count) const { return view_.grid().stretch(cell(0), cell(count - 1)); }

  Phrase explain(const char* key, Explanation& why) const {
    why.cite(measure_);
    why.citeRun(measure_.a, measure_.direction());
    for (int index = 1; index < room(); ++index) why.citeEdge({cell(0), cell(index)}, Cite::IfNeeded);
    why.show(Mark::Role::Run, first(lengths_.min()));
    return say::message(key)
        .with("run", say::runFrom(view_.grid(), measure_.a, measure_.direction()))
        .with("lengths", say::anyValue(lengths_))
        .with("totals", say::anyValue(measure_.values));
  }

  View view_;
  const Fact& measure_;
  Values lengths_;
};

void examineMeasuredRuns(const View& view, int /*site*/, Findings& findings) {
  for (const Fact& measure : view.runs()) {
    const MeasuredRun run(view, measure);
    if (measure.values.empty()) continue;
    measure.kind == Fact::Kind::RunLength ? run.drawLength(findings) : run.fitTotal(findings);
  }
}

}  // namespace

Technique measuredRun() { return {"measured-run", 20, Sites::Grid, Needs::SmallGrid, examineMeasuredRuns}; }

}  // namespace dueldoku::techniques
