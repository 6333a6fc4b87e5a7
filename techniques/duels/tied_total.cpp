#include "dueldoku/techniques/duels/tied_total.hpp"

namespace dueldoku::techniques {

Pool poolOf(const std::vector<const RunOptions*>& runs) {
  Values all;
  int fewest = 0;
  int most = 0;
  for (const RunOptions* run : runs) {
    for (const Values candidates : run->side.candidates(run->lengths.max())) all |= candidates;
    fewest += run->lengths.min();
    most += run->lengths.max();
  }
  Pool pool{all, all, all};
  while (pool.lowest.size() > fewest) pool.lowest.remove(pool.lowest.max());
  while (pool.highest.size() > most) pool.highest.remove(pool.highest.min());
  return pool;
}

Phrase TiedTotal::sayTotal(const char* key, Values digits, int half) const {
  const auto start = [&](const char* each) {
    return say::message(each).with("own", own_.name()).with("other", other_.name());
  };
  Phrase sentences = say::sentences();
  if (pool_.all != grid_.digits())
    sentences.add(start("pool.digits").with("digits", say::allValues(pool_.all)));
  sentences.add(start(key).with("total", say::total(digits)).with("half", half));
  return sentences;
}

Phrase TiedTotal::sayOdd() const { return sayTotal("pool.odd", pool_.all, 0); }

Phrase TiedTotal::sayHalf(bool ofLeast) const {
  if (pool_.lowest == pool_.highest) return sayTotal("pool.exact", pool_.all, least());
  return ofLeast ? sayTotal("pool.least", pool_.lowest, least())
                 : sayTotal("pool.most", pool_.highest, most());
}

Phrase TiedTotal::sayMostToo() const {
  return pool_.lowest == pool_.highest ? sayHalf(false) : sayTotal("pool.most.also", pool_.highest, most());
}

Values tyingLengths(const RunOptions& run, const RunOptions& other) {
  const Grid& grid = run.side.grid();
  Values lengths = run.lengths;
  if (other.lengths == Values{1} && lengths.size() > 1) lengths.remove(1);
  if (grid.houseTotal() % 2 != 0 && lengths.size() > 1) lengths.remove(grid.size() - other.lengths.min());
  return lengths;
}

Phrase sayTyingLengths(const RunOptions& run, const RunOptions& other) {
  const Side& side = run.side;
  const Values lengths = tyingLengths(run, other);
  Phrase sentences = say::sentences();
  if (lengths.min() != run.lengths.min())
    sentences.add(say::message("options.not-lone")
                      .with("lone", say::cell(other.side.cell(0)))
                      .with("cell", say::cell(side.cell(0)))
                      .with("next", say::cell(side.cell(1)))
                      .with("joined", say::allCells(side.first(lengths.min()) - side.first(2))));
  if (lengths.max() != run.lengths.max())
    sentences.add(
        say::message("options.not-to-rim")
            .with("run", run.name())
            .with("cell", say::cell(side.cell(run.lengths.max() - 1)))
            .with("joined", say::allCells(side.first(run.lengths.max() - 1) - side.first(lengths.max())))
            .with("total", side.grid().houseTotal()));
  return sentences;
}

}  // namespace dueldoku::techniques
