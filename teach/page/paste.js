// A box for pasting puzzles.
import { button, fill, labelled, make, row } from "./dom.js";
import { ask, say } from "./engine.js";

/** @import {Puzzle} from "./types.js" */

/** @param {Puzzle} puzzle */
export const titleOf = (puzzle) => puzzle.title || say("untitled");

/** One puzzle opens at once; several are offered. @param {(puzzle: Puzzle) => unknown} open */
export function pasteBox(open) {
  const text = make("textarea", { rows: "5", spellcheck: "false", placeholder: "rules: duelling-regions\nsize: 6\narrows: r1c4<r2c4 …" });
  const outcome = make("div", { "aria-live": "polite" });
  const read = async () => {
    const { puzzles, faults } = await ask("read", { text: text.value }).catch((error) => ({ puzzles: [], faults: [error.message] }));
    if (puzzles.length === 1 && faults.length === 0) return open(puzzles[0]);
    fill(
      outcome,
      ...faults.map((fault) => make("p", { class: "bad" }, fault)),
      row(...puzzles.map((puzzle, index) => button(`${index + 1}. ${titleOf(puzzle)}`, () => open(puzzle)))),
    );
  };
  return make("div", { class: "paste" }, labelled(say("paste"), text), row(button(say("open"), read)), outcome);
}
