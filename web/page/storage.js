// Progress kept in the browser. Each record carries its format, and one that cannot be read is set aside
// rather than overwritten.
import { complain } from "./dom.js";
import { say } from "./engine.js";

const FORMAT = 1;
const PREFIX = "dueldoku:";

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * @template {object} Shape
 * @param {string} key
 * @param {Shape} fresh what to start from; the saved record must have fields of the same kinds
 * @returns {Shape}
 */
export function load(key, fresh) {
  try {
    const text = localStorage.getItem(PREFIX + key);
    if (text === null) return fresh;
    const saved = parsed(text);
    const fits = Object.entries(fresh).every(([field, value]) => saved?.[field]?.constructor === value.constructor);
    if (fits && saved.format === FORMAT) return saved;
    localStorage.setItem(`${PREFIX}unread:${key}`, text);
    localStorage.removeItem(PREFIX + key);
    complain(say("unread"));
  } catch {
    // A browser that forbids storage has nothing saved.
  }
  return fresh;
}

/** @param {string} key @param {object} record */
export function save(key, record) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ ...record, format: FORMAT }));
  } catch {
    complain(say("unsaved"));
  }
}
