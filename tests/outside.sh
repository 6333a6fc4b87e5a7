#!/usr/bin/env bash
# Checks against the referee, the second solver and the outside puzzles in ../shared.
set -euo pipefail
shared=../shared
[[ -d $shared/data/outside ]] || exit 77

scratch=$(mktemp)
trap 'rm -f "$scratch"' EXIT

# referee FILE CONDITION: no fault, and the condition, in Python, holds of the report r.
referee() {
  { "$DUELDOKU" solve --format json "$1" || (($? == 1)); } | "$shared/tools/referee" "$1" --json |
    python3 -c "import json, sys; r = json.load(sys.stdin); r.pop('techniques'); print(r); sys.exit(not ($2))"
}
solved="r['solved'] == r['puzzles']"
direct="r['without_what_if'] == r['puzzles'] and r['unused_steps'] < r['steps'] / 100
  and r['steps_of_over_4_combinations'] < r['steps'] / 250"

case $1 in
  referee-small)
    for size in 4x4 5x5 7x7 8x8; do referee "corpus/direct-$size.duel" "$direct"; done
    referee corpus/direct-6x6.duel "$direct and r['steps_per_puzzle']['median'] <= 100 and r['premises_per_step']['p95'] <= 10
      and r['ideas_per_puzzle']['median'] <= 12 and r['told_steps_per_puzzle']['median'] <= 35"
    referee corpus/tricky-6x6.duel "$solved and r['what_ifs_per_puzzle']['median'] <= 2 and r['steps_per_what_if']['median'] <= 6"
    ;;
  referee-9x9)
    referee corpus/direct-9x9.duel "$direct and r['steps_per_puzzle']['median'] <= 250 and r['premises_per_step']['p95'] <= 16
      and r['ideas_per_puzzle']['median'] <= 30 and r['told_steps_per_puzzle']['median'] <= 90"
    ;;
  referee-broken)
    for name in no-solution many-solutions; do referee "corpus/$name.duel" "r['solved'] == 0"; done
    ;;
  referee-classic)
    referee "$shared/data/outside/jigsaw/janko.duel" "$solved"
    referee "$shared/data/outside/classic/speed-hard.txt" "$solved"
    awk 'NR % 60 == 0' "$shared/data/outside/classic/top1465.sdm" >"$scratch"
    referee "$scratch" "$solved"
    ;;
  referee-chaos)
    # All but the two slowest.
    awk '/^---/ { ++n } n != 4 && n != 5' "$shared/data/outside/chaos/set-by-people.duel" >"$scratch"
    referee "$scratch" "$solved"
    ;;
  explainer-ratings)
    awk 'NR % 10 == 0' "$shared/data/outside/classic/rated.txt" >"$scratch"
    "$DUELDOKU" rate --format csv --no-header --fields rating "$scratch" | paste -d, - "$scratch" |
      awk -F'[,/ ]' '{ same += $4 == $6 } END { print same, "of", NR; exit NR < 1000 || same < 0.995 * NR }'
    ;;
  human-times)
    awk -F, 'NR > 1 { print $2, $4 }' "$shared/data/outside/classic/human-times.csv" >"$scratch"
    "$DUELDOKU" rate --format csv --no-header --fields effort "$scratch" | paste -d, - "$scratch" | python3 -c "
import re, statistics, sys
rows = [re.split('[, ]', line) for line in sys.stdin]
def ranks(values): return [sum(other < value for other in values) + values.count(value) / 2 for value in values]
spearman = statistics.correlation(*(ranks([float(row[column]) for row in rows]) for column in (3, 5)))
print(spearman)
sys.exit(spearman < 0.695)"
    ;;
  second-opinion)
    "$DUELDOKU" solve --format json corpus/direct-6x6.duel | "$shared/tools/plain-sat" prove 7
    ;;
  solution-counts)
    list=$shared/data/outside/classic/solution-counts.txt
    diff <(grep -E '^[0-9.]{81}' "$list" | awk -F: '{ print $2 == 0 ? "none" : $2 == 1 ? "one" : "many" }') \
      <("$DUELDOKU" check --format json --max-what-if 0 "$list" | sed -E 's/^[^}]*"solutions":"([a-z]+)".*/\1/')
    ;;
  *) exit 2 ;;
esac
