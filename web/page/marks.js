// What is written on a grid, with its history. Each mark has a slot, such as "digit r1c2" or
// "pair r1c2 r1c3", so that a new one replaces what it contradicts.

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

/** Pencil marks narrow those that are there. @param {Slots} slots @param {string[]} facts @param {number} size */
export function addFacts(slots, facts, size) {
  for (const fact of facts) {
    const [slot, value] = slotOf(fact, size);
    const before = slot.startsWith("centre") ? slots.get(slot) : undefined;
    put(slots, slot, before ? [...value].filter((digit) => before.includes(digit)).join("") : value);
  }
  return slots;
}

/**
 * A join that has no mark of its own came from two colours.
 * @param {Slots} slots
 * @param {string[]} facts
 * @param {number} size
 */
export function removeFacts(slots, facts, size) {
  for (const [slot] of facts.map((fact) => slotOf(fact, size))) {
    if (slots.delete(slot) || !slot.startsWith("pair")) continue;
    for (const cell of slot.split(" ").slice(1)) slots.delete(`colour ${cell}`);
  }
}

export class Marks {
  /** @type {Slots[]} */ #past = [];
  /** @type {Slots[]} */ #future = [];
  onChange = () => {};

  /** @param {number} size @param {Iterable<[string, string]>} entries */
  constructor(size, entries = []) {
    this.size = size;
    /** @type {Slots} */
    this.slots = new Map(entries);
  }

  /**
   * @param {(slots: Slots) => unknown} change
   * @param {boolean} continues whether it is undone together with the edit before
   */
  edit(change, continues = false) {
    const next = new Map(this.slots);
    change(next);
    if (next.size === this.slots.size && [...next].every(([slot, value]) => this.slots.get(slot) === value)) return;
    if (!continues) this.#past.push(this.slots);
    this.#future = [];
    this.slots = next;
    this.onChange();
  }

  get canUndo() {
    return this.#past.length > 0;
  }
  get canRedo() {
    return this.#future.length > 0;
  }
  undo() {
    this.#travel(this.#past, this.#future);
  }
  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** @param {Slots[]} from @param {Slots[]} to */
  #travel(from, to) {
    const slots = from.pop();
    if (!slots) return;
    to.push(this.slots);
    this.slots = slots;
    this.onChange();
  }

  /** The marks as the fields of a request. */
  fields() {
    /** @type {{marks: string[], corners: Record<string, string>, colours: Record<string, string>}} */
    const fields = { marks: [], corners: {}, colours: {} };
    for (const [slot, value] of this.slots) {
      const [kind, cell] = slot.split(" ");
      if (kind === "digit") fields.marks.push(`${cell}=${value}`);
      if (kind === "score") fields.marks.push(`score(${cell})=${value}`);
      if (kind === "pair" || kind === "fact") fields.marks.push(value);
      if (kind === "corner") fields.corners[cell] = value;
      if (kind === "colour") fields.colours[cell] = value;
      if (kind !== "centre" || this.slots.has(`digit ${cell}`)) continue;
      // Written as "is one of", a lone pencil mark would read as a placed digit.
      const others = digitsUpTo(this.size).filter((digit) => !value.includes(digit));
      fields.marks.push(value.length > 1 ? `${cell}={${[...value]}}` : `${cell}!={${others}}`);
    }
    return fields;
  }
}
