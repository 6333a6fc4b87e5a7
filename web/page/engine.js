// The one way to the engine, wherever it runs.
import { send } from "./host.js";

/** @import {ExplainReplies, Progress} from "./explain-types.js" */
/** @import {Library, Replies} from "./types.js" */
/** @typedef {Replies & ExplainReplies} AllReplies */

const LARGEST_REQUEST = 1 << 20;

/** The engine's words and lessons in the reader's language. */
export const library = /** @type {Library} */ ({ words: {} });
let language = "en";

/** @param {string} key @param {Record<string, string | number>} values */
export const say = (key, values = {}) =>
  (library.words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {string} name */
export const lessonNamed = (name) =>
  [...library.path, ...library.chapters.flatMap(({ lessons }) => lessons)].find((each) => each.name === name);

/** Each request under way that has no display of its own: when it began, by what stops it. */
export const underWay = /** @type {Map<AbortController, number>} */ (new Map());
/** Has an event "start" for each of them. */
export const requests = new EventTarget();

/**
 * @template {keyof AllReplies} Kind
 * @param {Kind} kind
 * @param {object} fields
 * @param {AbortSignal} [signal] stops the engine's work too
 * @param {(progress: Progress) => void} [onProgress] for a view that shows the work itself
 * @returns {Promise<AllReplies[Kind]>}
 */
export async function ask(kind, fields = {}, signal = undefined, onProgress = undefined) {
  const body = JSON.stringify({ ask: kind, lang: language, ...fields });
  if (new Blob([body]).size > LARGEST_REQUEST) throw new Error(say("too-large"));
  signal?.throwIfAborted();
  const work = new AbortController();
  const stop = () => work.abort(signal?.reason);
  signal?.addEventListener("abort", stop);
  if (!onProgress) underWay.set(work, performance.now());
  requests.dispatchEvent(new Event("start"));
  try {
    const reply = await send(kind, body, work.signal, onProgress);
    work.signal.throwIfAborted();
    if (reply.failed) throw new Error(say(reply.failed));
    if (reply.stopped) throw new Error(say("too-long"));
    if (reply.error) throw new Error(reply.error);
    return reply;
  } finally {
    underWay.delete(work);
    signal?.removeEventListener("abort", stop);
  }
}

/** Takes the first of these languages that the engine has, or English. @param {string[]} wishes */
export async function speak(wishes) {
  Object.assign(library, await ask("library"));
  const chosen = wishes.find((code) => library.languages.includes(code)) ?? "en";
  if (chosen !== language) {
    language = chosen;
    Object.assign(library, await ask("library"));
  }
  document.documentElement.lang = language;
}

/** Work of which only the latest is wanted. */
export class Job {
  #controller = new AbortController();

  /** @param {AbortSignal} lifetime of the view that the work is for */
  constructor(lifetime) {
    lifetime.addEventListener("abort", () => this.cancel());
  }

  cancel() {
    this.#controller.abort();
  }

  /** Cancels what is under way, and returns the signal for what comes next. */
  restart() {
    this.cancel();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
