// The address of a walkthrough: #/explain?puzzle=TEXT&from=marks&edited=ID&at=STEP.
import { say } from "./engine.js";

/**
 * @typedef {object} Address
 * @property {string} [puzzle] in any form that is read
 * @property {string} [from] "marks", to start from the puzzle's marks
 * @property {string} [edited] the id of the author's own version, which only their browser has
 * @property {string} [at] the id of the current step
 */

/** Some browsers cut an address off soon after this many characters. */
export const LONGEST_ADDRESS = 64_000;

/** @param {Address} address */
export function addressOf({ puzzle, from, edited, at }) {
  const given = Object.entries({ puzzle, from, edited, at }).filter(([, value]) => value);
  return `#/explain?${given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join("&")}`;
}

/** Throws a message for the reader if it cannot be read. @param {string} hash @returns {Address} */
export function readAddress(hash) {
  if (hash.length > LONGEST_ADDRESS) throw new Error(say("address.too-long", { limit: LONGEST_ADDRESS }));
  const query = /\?(.*)/s.exec(hash)?.[1];
  if (!query) return {};
  // A score or a link may hold a bare "+" or "&", which URLSearchParams would take for a space or a new field. Only a
  // form's encoding, which follows a key's colon with "+", means a space by it.
  const spaced = query.includes("%3A+") ? query.replaceAll("+", " ") : query;
  /** @type {Record<string, string>} */
  const address = {};
  for (const field of spaced.split(/&(?=(?:puzzle|from|edited|at)=)/)) {
    const [, name, value] = /^([^=]*)=?(.*)/s.exec(field) ?? [];
    try {
      address[name] = decodeURIComponent(value);
    } catch {
      throw new Error(say("address.damaged"));
    }
  }
  if (!address.puzzle?.trim()) throw new Error(say("address.no-puzzle"));
  if (address.from !== undefined && address.from !== "marks") throw new Error(say("address.from"));
  return address;
}
