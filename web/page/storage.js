// Records kept in the browser. Each carries its format, and one that cannot be read is set aside rather than
// overwritten.
import { complain } from "./dom.js";
import { say } from "./engine.js";

const FORMAT = 1;
const PREFIX = "dueldoku:";

/** What the browser refused to store. It lasts as long as the page, so work goes on and a backup has it. */
const unsaved = /** @type {Map<string, string>} */ (new Map());

/** A browser that forbids storage throws at any touch of it. @template T @param {() => T} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** The record as it is stored, whatever its kind. @param {string} key */
export const textOf = (key) => unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;

/** Returns whether the browser took it. @param {string} key @param {string} text */
export function saveText(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    complain(say("unsaved"));
    return false;
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/** The keys that start so, without that start. @param {string} start */
export function namesUnder(start) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/**
 * A stored text as a record, if it is one. A field that an earlier release did not write is taken from `fresh`.
 * @template {object} Shape
 * @param {string} text
 * @param {Shape} fresh
 * @param {(record: Shape) => boolean} isSound
 * @returns {Shape | undefined}
 */
export const recordIn = (text, fresh, isSound = () => true) =>
  attempt(() => {
    const record = { ...fresh, ...JSON.parse(text) };
    const fits = Object.entries(fresh).every(([field, value]) => record[field].constructor === value.constructor);
    return fits && record.format === FORMAT && isSound(record) ? record : undefined;
  });

/**
 * @template {object} Shape
 * @param {string} key
 * @param {Shape} fresh what to start from; the saved record's fields must be of the same kinds
 * @param {(record: Shape) => boolean} [isSound] for what lies inside those fields
 * @returns {Shape}
 */
export function load(key, fresh, isSound) {
  const text = textOf(key);
  if (text === undefined) return fresh;
  const record = recordIn(text, fresh, isSound);
  if (record) return record;
  let aside = `unread:${key}`;
  while ((textOf(aside) ?? text) !== text) aside = `unread:${aside}`;
  if (saveText(aside, text)) forget(key);
  complain(say("unread"));
  return fresh;
}

/** @param {string} key @param {object} record */
export const save = (key, record) => void saveText(key, JSON.stringify({ ...record, format: FORMAT }));

/**
 * Calls back when another tab changes a record whose key starts so.
 * @param {string} start
 * @param {() => unknown} onChange
 * @param {AbortSignal} lifetime
 */
export function watch(start, onChange, lifetime) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX + start) && onChange(), { signal: lifetime });
}
