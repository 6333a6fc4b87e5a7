#!/usr/bin/env bash
# Unpacks the .deb outside the checkout, and uses the program, its manual, its completions and its library from there.
set -euo pipefail
command -v dpkg-shlibdeps >/dev/null || exit 77
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cpack --config "$(dirname "$DUELDOKU")/CPackConfig.cmake" -B "$work" >&2
cd "$work"
dpkg-deb --extract dueldoku_*.deb .
puzzles=usr/share/dueldoku/corpus/direct-6x6.duel

usr/bin/dueldoku solve --format html --puzzle 1 -o walk.html $puzzles
grep -q 'id="step-1"' walk.html
grep -q '^\.SS generate' usr/share/man/man1/dueldoku.1

# shellcheck source=/dev/null
source usr/share/bash-completion/completions/dueldoku
completes() {
  COMP_WORDS=(dueldoku "${@:2}") COMP_CWORD=$(($# - 1))
  _dueldoku
  [[ ${COMPREPLY[*]} == "$1" ]]
}
completes generate gen
completes --spare-clues check --sp
completes html solve --format h

cmake -S usr/share/doc/dueldoku/examples/own-technique -B example -DCMAKE_PREFIX_PATH="$work/usr" >&2
cmake --build example >&2
example/own-technique <$puzzles >walks.txt
grep -q 'wins alone from the rim' walks.txt
