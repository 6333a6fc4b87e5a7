// A box for pasting puzzles.
import { button, fill, labelled, make, row } from "./dom.js";
import { ask, say } from "./engine.js";
import { questionBox } from "./shape-question.js";
import { shownTitle } from "./shelf.js";

/** @import {Puzzle} from "./types.js" */

/**
 * One way to open a puzzle. `open` is given the remarks on how it was read.
 * @typedef {{label: string, open: (notes: string[]) => unknown}} Way
 */

/**
 * A single puzzle that leaves nothing to choose opens at once; otherwise the choices are offered.
 * @param {(puzzle: Puzzle) => Way[]} waysFor
 * @param {object} fields further ones for the request
 */
export function pasteBox(waysFor, fields = {}) {
  const text = make("textarea", {
    rows: "5",
    spellcheck: "false",
    placeholder: "rules: duelling-regions\nsize: 6\narrows: r1c4<r2c4 …",
  });
  const outcome = make("div", { "aria-live": "polite" });

  /** @param {{marksAsClues?: boolean, ignoreUnknown?: boolean, read?: string}} options */
  const read = async (options) => {
    const unread = (/** @type {Error} */ error) => ({ puzzles: [], faults: [error.message], notes: [], canIgnore: false, question: undefined });
    const { puzzles, faults, notes, canIgnore, question } = await ask("read", { text: text.value, ...fields, ...options }).catch(unread);
    const ways = puzzles.map(waysFor);
    const hasMarks = puzzles.some(({ marks }) => marks.length > 0);
    if (ways.flat().length === 1 && faults.length === 0 && !hasMarks) return ways[0][0].open(notes);
    const single = puzzles.length === 1;
    const buttons = ways.flatMap((own, index) =>
      own.map(({ label, open }) => {
        const title = `${index + 1}. ${shownTitle(puzzles[index].title)}${own.length > 1 ? `: ${label}` : ""}`;
        return button(single ? label : title, () => open(single ? notes : []), { class: "main" });
      }),
    );
    fill(
      outcome,
      ...faults.map((fault) => make("p", { class: "bad" }, fault)),
      question && questionBox(question, options.read ?? "", (answers) => read({ ...options, read: answers })),
      puzzles.length > 0 && make("p", {}, say(single ? (hasMarks ? "paste.has-marks" : "paste.one") : "paste.which")),
      row(
        ...buttons,
        hasMarks && button(say("paste.as-clues"), () => read({ ...options, marksAsClues: true })),
        canIgnore && button(say("paste.ignore"), () => read({ ...options, ignoreUnknown: true })),
      ),
      ...notes.map((note) => make("p", { class: "remark" }, note)),
    );
    outcome.scrollIntoView({ block: outcome.offsetHeight > innerHeight ? "start" : "nearest" });
  };
  return make("div", { class: "paste" }, labelled(say("paste"), text), row(button(say("open"), () => read({}))), outcome);
}

/** What the box handed to the view that it opened. @type {string[]} */
let handedOn = [];

/** Opens the view, also if its address is the present one. @param {string} address @param {string[]} notes */
export function goTo(address, notes = []) {
  handedOn = notes;
  if (location.hash === address) dispatchEvent(new Event("hashchange"));
  location.hash = address;
}

/** The remarks on how the puzzle that has just opened was read. */
export const takeNotes = () => handedOn.splice(0).map((note) => make("p", { class: "remark" }, note));
