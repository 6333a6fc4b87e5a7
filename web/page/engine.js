// The one way to the engine. A build that runs it inside the page would replace only `send`.

/** @import {Library, Replies} from "./types.js" */

const LARGEST_REQUEST = 1 << 20;

/** The engine's words and lessons in the reader's language. */
export const library = /** @type {Library} */ ({ words: {} });
let language = "en";

/** @param {string} key @param {Record<string, string | number>} values */
export const say = (key, values = {}) =>
  (library.words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {string} name */
export const lessonNamed = (name) =>
  library.chapters.flatMap(({ lessons }) => lessons).find((each) => each.name === name);

/** @param {string} body @param {AbortSignal} [signal] */
async function send(body, signal) {
  const headers = { "Content-Type": "application/json", "Dueldoku-Job": crypto.randomUUID() };
  const cancel = () => fetch("cancel", { method: "POST", headers, body: "{}", keepalive: true }).catch(() => {});
  signal?.throwIfAborted();
  signal?.addEventListener("abort", cancel);
  try {
    return await (await fetch("engine", { method: "POST", headers, body, signal })).json();
  } catch {
    signal?.throwIfAborted();
    throw new Error(library.words["no-server"] ?? "The server does not answer.");
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}

/**
 * @template {keyof Replies} Kind
 * @param {Kind} kind
 * @param {object} fields
 * @param {AbortSignal} [signal] stops the engine's work too
 * @returns {Promise<Replies[Kind]>}
 */
export async function ask(kind, fields = {}, signal = undefined) {
  const body = JSON.stringify({ ask: kind, lang: language, ...fields });
  if (new Blob([body]).size > LARGEST_REQUEST) throw new Error(say("too-large"));
  const reply = await send(body, signal);
  signal?.throwIfAborted();
  if (reply.stopped) throw new Error(say("too-long"));
  if (reply.error) throw new Error(reply.error);
  return reply;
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
