// What is written on a grid. Each mark has a slot, such as "digit r1c2" or "pair r1c2 r1c3", so that a new one
// replaces what it contradicts.
import { neighboursOf } from "./cells.js";

/** @typedef {Map<string, string>} Slots */

/** @param {number} size */
export const digitsUpTo = (size) => [..."123456789".slice(0, size)];

/** @param {string} a @param {string} b */
export const pairSlot = (a, b) => `pair ${[a, b].sort().join(" ")}`;

/**
 * The slot that a fact takes, and what it puts there.
 * @param {string} fact
 * @param {number} size
 * @returns {[string, string]}
 */
export function slotOf(fact, size) {
  const [, cell, not, listed] = fact.match(/^(r\dc\d)(!?)=\{?([\d,]*)\}?$/) ?? [];
  if (cell && !not && listed.length === 1) return [`digit ${cell}`, listed];
  if (cell)
    return [
      `centre ${cell}`,
      digitsUpTo(size)
        .filter((digit) => listed.includes(digit) === !not)
        .join(""),
    ];
  const [, a, b] = fact.match(/^(r\dc\d)(?:[~|<>]|<>)(r\dc\d)$/) ?? [];
  if (a) return [pairSlot(a, b), fact];
  const [, scored, score] = fact.match(/^score\((r\dc\d)\)=(.+)$/) ?? [];
  return scored ? [`score ${scored}`, String(Number(score))] : [`fact ${fact}`, fact];
}

/**
 * Moves the slot to the end, since a hint looks on from the latest mark.
 * @param {Slots} slots
 * @param {string} slot
 * @param {string} value empty to clear it
 */
export function put(slots, slot, value) {
  slots.delete(slot);
  if (value) slots.set(slot, value);
}

/**
 * Pencil marks narrow those that are there, and a border leaves an arrow or a diamond, which says more.
 * @param {Slots} slots
 * @param {string[]} facts
 * @param {number} size
 */
export function addFacts(slots, facts, size) {
  for (const fact of facts) {
    const [slot, value] = slotOf(fact, size);
    const before = slots.get(slot) ?? "";
    if (value.includes("|") && /[<>]/.test(before)) continue;
    const narrows = before && slot.startsWith("centre");
    put(slots, slot, narrows ? [...value].filter((digit) => before.includes(digit)).join("") : value);
  }
  return slots;
}

/** @param {string[]} facts @param {number} size */
export const slotsOf = (facts, size) => addFacts(new Map(), facts, size);

/** @param {Slots} slots @param {string[]} facts @param {number} size */
export function removeFacts(slots, facts, size) {
  for (const fact of facts) slots.delete(slotOf(fact, size)[0]);
}

/** The touching cells that have this one's colour, with no border between. @param {Slots} slots @param {string} cell */
const colourMates = (slots, cell) =>
  neighboursOf(cell).filter(
    (other) =>
      slots.has(`colour ${cell}`) &&
      slots.get(`colour ${other}`) === slots.get(`colour ${cell}`) &&
      !/[|<>]/.test(slots.get(pairSlot(cell, other)) ?? ""),
  );

/** The joins that the colours stand for, as facts. @param {Slots} slots @param {Slots} given the puzzle's clues */
export function colourJoins(slots, given) {
  const all = new Map([...slots, ...given]);
  return [...slots.keys()]
    .filter((slot) => slot.startsWith("colour"))
    .map((slot) => slot.slice(-4))
    .flatMap((cell) => colourMates(all, cell).flatMap((other) => (cell < other ? `${cell}~${other}` : [])));
}

/**
 * Undoes the wrong joins that colours make. Of two cells so joined only one loses its colour: the one with fewer
 * cells rightly joined to it, or else the one that was coloured later.
 * @param {Slots} slots
 * @param {Slots} given the puzzle's clues
 * @param {string[]} mistakes
 */
export function partColours(slots, given, mistakes) {
  const joins = mistakes.filter((fact) => fact.includes("~")).map((fact) => fact.split("~"));
  const wrong = new Set(joins.map(([a, b]) => pairSlot(a, b)));
  const before = new Map([...slots, ...given]);
  /** @param {string} cell */
  const claimOf = (cell) => {
    const patch = new Set([cell]);
    for (const member of patch)
      for (const other of colourMates(before, member)) if (!wrong.has(pairSlot(member, other))) patch.add(other);
    return patch.size - [...before.keys()].indexOf(`colour ${cell}`) / before.size;
  };
  for (const [a, b] of joins) {
    if (colourMates(slots, a).includes(b)) slots.delete(`colour ${claimOf(a) < claimOf(b) ? a : b}`);
  }
}

/** The marks as the fields of a request. @param {Slots} slots @param {number} size */
export function fieldsOf(slots, size) {
  /** @type {{marks: string[], corners: Record<string, string>, colours: Record<string, string>}} */
  const fields = { marks: [], corners: {}, colours: {} };
  for (const [slot, value] of slots) {
    const [kind, cell] = slot.split(" ");
    if (kind === "digit") fields.marks.push(`${cell}=${value}`);
    if (kind === "score") fields.marks.push(`score(${cell})=${value}`);
    if (kind === "pair" || kind === "fact") fields.marks.push(value);
    if (kind === "corner") fields.corners[cell] = value;
    if (kind === "colour") fields.colours[cell] = value;
    if (kind !== "centre" || slots.has(`digit ${cell}`)) continue;
    // Written as "is one of", a lone pencil mark would read as a placed digit.
    const others = digitsUpTo(size).filter((digit) => !value.includes(digit));
    fields.marks.push(value.length > 1 ? `${cell}={${[...value]}}` : `${cell}!={${others}}`);
  }
  return fields;
}
