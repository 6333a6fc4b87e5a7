// What each tool does to the marks.
import { digitsUpTo, pairSlot, put, slotOf } from "./marks.js";

/** @import {Slots} from "./marks.js" */

/**
 * @typedef {object} Tool
 * @property {string} name of its slots, and in the keys of its words
 * @property {string} key that picks it
 * @property {(size: number) => string[]} [values] on the keypad
 * @property {(slots: Slots, cells: string[], value: string, negative: boolean) => void} [enter]
 * @property {"along" | "across" | "tap"} [edges]
 * @property {(now: string | undefined, from: string, to: string) => string} [onEdge] the edge's next fact, or none
 * @property {(slots: Slots, cell: string) => void} [onTap]
 */

/**
 * Gives all the cells the value, or takes it from them if all have it.
 * @param {string} name
 * @param {string} key
 * @returns {Tool}
 */
const single = (name, key) => ({
  name,
  key,
  values: digitsUpTo,
  enter(slots, cells, value) {
    const all = cells.every((cell) => slots.get(`${name} ${cell}`) === value);
    for (const cell of cells) put(slots, `${name} ${cell}`, all ? "" : value);
  },
});

/** The same for one of several pencil marks. @param {string} name @param {string} key @returns {Tool} */
const pencil = (name, key) => ({
  name,
  key,
  values: digitsUpTo,
  enter(slots, cells, value) {
    const empty = cells.filter((cell) => !slots.has(`digit ${cell}`));
    const all = empty.every((cell) => slots.get(`${name} ${cell}`)?.includes(value));
    for (const slot of empty.map((cell) => `${name} ${cell}`)) {
      const others = (slots.get(slot) ?? "").replace(value, "");
      put(slots, slot, all ? others : [...others, value].sort().join(""));
    }
  },
});

/** @param {string} name @param {string} key @param {string} sign @param {Tool["edges"]} edges @returns {Tool} */
const edgeTool = (name, key, sign, edges) => ({
  name,
  key,
  edges,
  onEdge: (now, from, to) => (now?.slice(4, -4) === sign ? "" : [from, to].sort().join(sign)),
});

export const DIGIT = single("digit", "z");
export const CORNER = pencil("corner", "x");
export const CENTRE = pencil("centre", "c");
/** @type {Tool} */
export const COLOUR = { ...single("colour", "v"), values: () => digitsUpTo(9) };
export const BORDER = edgeTool("border", "b", "|", "along");
export const JOIN = edgeTool("join", "n", "~", "across");
export const DIAMOND = edgeTool("diamond", "c", "<>", "tap");

/** Each tap turns the arrow round or takes it away. @type {Tool} */
export const ARROW = {
  name: "arrow",
  key: "x",
  edges: "tap",
  onEdge(now, from, to) {
    const [first, second] = [from, to].sort();
    if (now === `${first}>${second}` || now === `${second}<${first}`) return `${second}>${first}`;
    return now === `${second}>${first}` || now === `${first}<${second}` ? "" : `${first}>${second}`;
  },
};

/** A digit keeps the sign that is there or was chosen before it, "±" turns it, and "+10" gives or takes the tens. @type {Tool} */
export const SCORE = {
  name: "score",
  key: "v",
  values: (size) => ["0", ...digitsUpTo(9), "±", ...(size > 6 ? ["+10"] : [])],
  enter(slots, cells, value, negative) {
    for (const slot of cells.map((cell) => `score ${cell}`)) {
      const now = Number(slots.get(slot) ?? 0);
      const sign = now < 0 || negative ? -1 : 1;
      if (value === "±") put(slots, slot, slots.has(slot) ? String(-now) : "");
      else if (value === "+10") put(slots, slot, String(now + sign * (Math.abs(now) < 10 ? 10 : -10)));
      else put(slots, slot, String(sign * Number(value)));
    }
  },
};

/** @param {{regionsKnown: boolean}} puzzle */
export const playersTools = ({ regionsKnown }) => [
  DIGIT,
  CORNER,
  CENTRE,
  COLOUR,
  ...(regionsKnown ? [] : [BORDER, JOIN]),
];

/**
 * Tools that switch the true clues of a solution on and off.
 * @param {string[]} clues
 * @param {number} size
 * @returns {Record<string, Tool>}
 */
export function pickingTools(clues, size) {
  const truths = new Map(clues.map((clue) => slotOf(clue, size)));
  /** @param {string} kind @param {string} key @returns {Tool} */
  const cellTool = (kind, key) => ({
    name: `pick-${kind}`,
    key,
    onTap(slots, cell) {
      const slot = `${kind} ${cell}`;
      put(slots, slot, slots.has(slot) ? "" : (truths.get(slot) ?? ""));
    },
  });
  return {
    digit: cellTool("digit", "z"),
    score: cellTool("score", "v"),
    pair: {
      name: "pick-pair",
      key: "x",
      edges: "tap",
      onEdge: (now, from, to) => (now ? "" : (truths.get(pairSlot(from, to)) ?? "")),
    },
  };
}

/**
 * Clears the tool's own kind of mark from the cells, or else the first kind that they have.
 * @param {Slots} slots
 * @param {string[]} cells
 * @param {Tool} tool
 */
export function erase(slots, cells, tool) {
  for (const kind of [tool.edges ? "pair" : tool.name, "digit", "centre", "corner", "score", "colour", "pair"]) {
    const found = [...slots.keys()].filter(
      (slot) => slot.startsWith(`${kind} `) && cells.some((cell) => slot.includes(cell)),
    );
    for (const slot of found) slots.delete(slot);
    if (found.length > 0) return;
  }
}
