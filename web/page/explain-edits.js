// An author's version of a walkthrough. The whole walkthrough is stored with its edits, as a later release may find
// other steps for the same puzzle.
import { forget, load, namesUnder, save } from "./storage.js";

/** @import {Address} from "./explain-address.js" */

const KEY = "walkthrough:";
const LETTERS = 26;

const blankRecord = () => ({
  title: "",
  puzzle: "",
  from: "",
  /** The JSON, gzipped to a sixth and in Base64, since a browser stores only about 5 MB for the whole page. */
  packed: "",
  /** New words by their place, such as "step-12b.3 note". */
  edits: /** @type {Record<string, string>} */ ({}),
  changed: 0,
});

/** @param {Blob} blob @returns {Promise<string>} */
export async function base64Of(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {BlobPart} data @param {GenericTransformStream} through */
const piped = (data, through) => new Response(new Blob([data]).stream().pipeThrough(through));
/** @param {string} json */
const pack = async (json) => base64Of(await piped(json, new CompressionStream("gzip")).blob());
/** @param {string} packed */
const unpack = (packed) =>
  piped(
    Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0)),
    new DecompressionStream("gzip"),
  ).text();

/**
 * The object of a walkthrough's JSON that an id of its HTML stands for.
 * @param {any} walk
 * @param {string} id "whole", "idea-2", "step-12", "case-12b" or "step-12b.3"
 */
export function partOf(walk, id) {
  const [kind, path] = id.split("-");
  if (kind === "whole") return walk;
  if (kind === "idea") return walk.ideas[Number(path) - 1];
  return path.split(".").reduce((holder, name, depth, names) => {
    const [, number, letters] = /(\d+)(\D*)/.exec(name) ?? [];
    const step = holder.steps[Number(number) - 1];
    if (kind === "step" && depth === names.length - 1) return step;
    // Cases are lettered a to z, then aa, bb and so on. An only case has no letter.
    return step.cases[letters ? (letters.length - 1) * LETTERS + letters.charCodeAt(0) - "a".charCodeAt(0) : 0];
  }, walk);
}

/** The stored versions, the latest first. */
export const versions = () =>
  namesUnder(KEY)
    .map((id) => ({ ...load(KEY + id, blankRecord()), edited: id }))
    .sort((a, b) => b.changed - a.changed);

/** @param {string} id */
export const deleteVersion = (id) => forget(KEY + id);

export class Version {
  #original;
  #record;

  /** @param {string} id @param {string} original the JSON before any edit @param {ReturnType<typeof blankRecord>} record */
  constructor(id, original, record) {
    this.id = id;
    this.#original = original;
    this.#record = record;
  }

  /** It is stored with its first edit, or by `keep`. @param {string} json @param {Address} address */
  static async of(json, { puzzle = "", from = "" }) {
    const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    return new Version(id, json, { ...blankRecord(), puzzle, from, packed: await pack(json) });
  }

  /** @param {string} id */
  static async stored(id) {
    const record = load(KEY + id, blankRecord());
    return record.packed ? new Version(id, await unpack(record.packed), record) : undefined;
  }

  get isStored() {
    return this.#record.changed > 0;
  }

  /** The walkthrough as it is now. Words that were deleted are the original's again, but a note can go. */
  get walk() {
    const walk = JSON.parse(this.#original);
    for (const [place, words] of Object.entries(this.#record.edits)) {
      const [id, field] = place.split(" ");
      if (words || field === "note") partOf(walk, id)[field] = words || undefined;
    }
    return walk;
  }

  get json() {
    return Object.keys(this.#record.edits).length > 0 ? JSON.stringify(this.walk) : this.#original;
  }

  /** Takes in the edits that another tab has stored. */
  catchUp() {
    Object.assign(this.#record.edits, load(KEY + this.id, blankRecord()).edits);
  }

  /** @param {string} id as for `partOf` @param {string} field @param {string} words */
  edit(id, field, words) {
    this.catchUp();
    this.#record.edits[`${id} ${field}`] = words.replace(/\s+/g, " ").trim();
    this.keep();
  }

  keep() {
    Object.assign(this.#record, { title: this.walk.title, changed: Date.now() });
    save(KEY + this.id, this.#record);
  }
}
