// A box for pasting puzzles.
import { button, fill, labelled, make, row } from "./dom.js";
import { ask, say } from "./engine.js";

/** @import {Puzzle} from "./types.js" */

/** @param {Puzzle} puzzle */
export const titleOf = (puzzle) => puzzle.title || say("untitled");

/** One puzzle with nothing to remark on opens at once; others are offered. @param {(puzzle: Puzzle) => unknown} open */
export function pasteBox(open) {
  const text = make("textarea", {
    rows: "5",
    spellcheck: "false",
    placeholder: "rules: duelling-regions\nsize: 6\narrows: r1c4<r2c4 …",
  });
  const outcome = make("div", { "aria-live": "polite" });
  const read = async () => {
    const unread = (/** @type {Error} */ error) => ({ puzzles: [], faults: [error.message], notes: [] });
    const { puzzles, faults, notes } = await ask("read", { text: text.value }).catch(unread);
    if (puzzles.length === 1 && faults.length + notes.length === 0) return open(puzzles[0]);
    fill(
      outcome,
      ...faults.map((fault) => make("p", { class: "bad" }, fault)),
      ...notes.map((note) => make("p", {}, note)),
      row(...puzzles.map((puzzle, index) => button(`${index + 1}. ${titleOf(puzzle)}`, () => open(puzzle)))),
    );
  };
  return make("div", { class: "paste" }, labelled(say("paste"), text), row(button(say("open"), read)), outcome);
}
