// The user's games, drafts and exercises as stored records. A work is named by its puzzle's text, so it can be
// opened whatever becomes of the course.
import { forget, load, namesUnder, recordIn, save, textOf, watch } from "./storage.js";

/** @import {Entry, History} from "./history.js" */

/**
 * `history` has the undo and redo of each list of marks, under that list's name.
 * @typedef {{history: Record<string, History | undefined>, changed: number}} Work
 */

/** @param {unknown} list */
const areEntries = (list) =>
  Array.isArray(list) && list.every((entry) => typeof entry[0] === "string" && typeof entry[1] === "string");

/** The works of one kind. @template {Work} Shape */
export class Works {
  /**
   * @param {string} kind
   * @param {Shape} fresh
   * @param {string[]} sheets the fields that are lists of marks
   */
  constructor(kind, fresh, sheets) {
    this.start = `${kind}:`;
    this.fresh = fresh;
    this.sheets = sheets;
  }

  /** @param {Shape} work @param {string} sheet */
  sheetOf(work, sheet) {
    const entries = /** @type {Entry[]} */ (/** @type {Record<string, unknown>} */ (work)[sheet]);
    return { entries, past: [], future: [], ...work.history[sheet] };
  }

  /** @param {Shape} work */
  #isSound = (work) =>
    this.sheets
      .map((sheet) => this.sheetOf(work, sheet))
      .every(({ entries, past, future }) => [entries, ...past, ...future].every(areEntries));

  /** @param {string} name */
  has = (name) => textOf(this.start + name) !== undefined;
  /** @param {string} name */
  get = (name) => load(this.start + name, this.fresh, this.#isSound);
  /** @param {string} text as it is stored */
  parse = (text) => recordIn(text, this.fresh, this.#isSound);
  /** @param {string} name */
  remove = (name) => forget(this.start + name);
  /** @param {string} name @param {() => unknown} onChange @param {AbortSignal} lifetime */
  watch = (name, onChange, lifetime) => watch(this.start + name, onChange, lifetime);

  /** Changes only these fields of what is stored now, which another tab may have written. @param {string} name @param {object} fields */
  amend(name, fields) {
    save(this.start + name, { ...this.get(name), ...fields, changed: Date.now() });
  }

  /** The latest first. */
  list() {
    return namesUnder(this.start)
      .map((name) => ({ ...this.get(name), name }))
      .filter(({ name }) => this.has(name))
      .sort((a, b) => b.changed - a.changed);
  }

  /** A name that no work has. Further works on one puzzle differ by a comment, so each name still reads as that puzzle. @param {string} text */
  freeName(text) {
    let name = text;
    for (let number = 2; this.has(name); number += 1) name = `${text}# ${number}\n`;
    return name;
  }
}

const unworked = { history: /** @type {Work["history"]} */ ({}), changed: 0 };
const none = /** @type {Entry[]} */ ([]);

export const games = new Works("game", { ...unworked, marks: none, solved: false }, ["marks"]);
export const exercises = new Works("exercise", { ...unworked, marks: none }, ["marks"]);
/** Named by the grid with no clues. */
export const drafts = new Works(
  "draft",
  { ...unworked, title: "", author: "", source: "", clues: none, solution: none },
  ["clues", "solution"],
);

/** The puzzle's text, and which of the works on it the name stands for. @param {string} name */
export function partsOf(name) {
  const [, text, number = "1"] = /^(.*?\n?)(?:# (\d+)\n)?$/s.exec(name) ?? [];
  return { text, number: Number(number) };
}

/** One line of a work's name, such as its "size". @param {string} name @param {string} key */
export const lineOf = (name, key) => new RegExp(`^${key}: (.*)$`, "m").exec(name)?.[1] ?? "";

/** @param {string} lesson */
export const exercisesDone = (lesson) => load(`lesson:${lesson}`, { done: /** @type {number[]} */ ([]) }).done;

/** @param {string} lesson @param {number[]} numbers */
export const noteDone = (lesson, numbers) =>
  save(`lesson:${lesson}`, { done: [...new Set([...exercisesDone(lesson), ...numbers])] });

export const coloursJoin = () => load("play-settings", { coloursJoin: true }).coloursJoin;
