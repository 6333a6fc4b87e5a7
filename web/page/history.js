// One list of marks of a stored work, with its undo. Every edit starts from what is stored, not from what this tab
// last saw, so two tabs add to each other's marks.
import { fieldsOf, put } from "./marks.js";

/** @import {Slots} from "./marks.js" */
/** @import {Works} from "./works.js" */

/** @typedef {[slot: string, value: string]} Entry */
/**
 * Each step lists the slots that it changed, with what they held on its other side.
 * @typedef {{past: Entry[][], future: Entry[][]}} History
 */
/** @typedef {History & {entries: Entry[]}} Sheet */

/** Several solves of a 9×9, in about 30 KB of the 5 MB that a browser gives. */
const MOST_STEPS = 1000;

/** Takes a step, and returns the one that takes it back. @param {Slots} slots @param {Entry[]} step @returns {Entry[]} */
function take(slots, step) {
  const back = step.map(([slot]) => /** @type {Entry} */ ([slot, slots.get(slot) ?? ""]));
  for (const [slot, value] of step) put(slots, slot, value);
  return back;
}

/** The step from `now` to `before`. @param {Slots} before @param {Slots} now @returns {Entry[]} */
const stepBack = (before, now) =>
  [...new Set([...before.keys(), ...now.keys()])]
    .filter((slot) => before.get(slot) !== now.get(slot))
    .map((slot) => [slot, before.get(slot) ?? ""]);

/** Whether undo leads from the later sheet to the marks of the earlier. @param {Sheet} earlier @param {Sheet} later */
export function leadsTo(earlier, later) {
  const [wanted, slots] = [new Map(earlier.entries), new Map(later.entries)];
  const arrived = () => stepBack(wanted, slots).length === 0;
  return arrived() || [...later.past].reverse().some((step) => take(slots, step) && arrived());
}

export class Marks {
  /** Called after any change, also one in another tab. */
  onChange = () => {};
  /** @type {Slots} */ slots = new Map();
  /** @type {History} */ #history = { past: [], future: [] };
  /** Whether the edit before added a step that this one may extend. */
  #extendable = false;

  /**
   * @param {number} size
   * @param {{works: Works<any>, name: string, sheet: string}} place where they are kept
   * @param {AbortSignal} lifetime
   */
  constructor(size, place, lifetime) {
    this.size = size;
    this.place = place;
    this.#read();
    place.works.watch(
      place.name,
      () => {
        const before = this.slots;
        this.#read();
        if (stepBack(before, this.slots).length > 0) this.onChange();
      },
      lifetime,
    );
  }

  /**
   * @param {(slots: Slots) => unknown} change
   * @param {boolean} continues whether it is undone together with the edit before
   */
  edit(change, continues = false) {
    this.#read();
    const before = new Map(this.slots);
    change(this.slots);
    this.#extendable &&= continues;
    if (stepBack(before, this.slots).length === 0) return;
    const { past } = this.#history;
    if (this.#extendable) take(before, past.pop() ?? []);
    const step = stepBack(before, this.slots);
    this.#extendable = step.length > 0;
    this.#history = { past: this.#extendable ? [...past, step].slice(-MOST_STEPS) : past, future: [] };
    this.#write();
  }

  get canUndo() {
    return this.#history.past.length > 0;
  }
  get canRedo() {
    return this.#history.future.length > 0;
  }
  undo() {
    this.#travel("past", "future");
  }
  redo() {
    this.#travel("future", "past");
  }

  /** The marks as the fields of a request. */
  fields() {
    return fieldsOf(this.slots, this.size);
  }

  /** @param {keyof History} from @param {keyof History} to */
  #travel(from, to) {
    this.#read();
    this.#extendable = false;
    const step = this.#history[from].pop();
    if (!step) return;
    this.#history[to].push(take(this.slots, step));
    this.#write();
  }

  #read() {
    const { works, name, sheet } = this.place;
    const { entries, past, future } = works.sheetOf(works.get(name), sheet);
    this.slots = new Map(entries);
    this.#history = { past, future };
  }

  #write() {
    const { works, name, sheet } = this.place;
    works.amend(name, { [sheet]: [...this.slots], history: { ...works.get(name).history, [sheet]: this.#history } });
    this.onChange();
  }
}
