// Runs the engine in workers. On the static site this file stands in for the one that reaches `dueldoku serve`.

/** @import {Send} from "./explain-types.js" */

/** These take milliseconds, and have a worker to themselves, so that a mark never waits behind long work. */
const QUICK = new Set(["draw", "library", "read", "preview", "gallery", "showcase", "directions", "decode"]);
const MOST_LONG_JOBS = 4;
const MOST_IDLE = 2;
/** Work that is no longer wanted gets this long to finish, which costs less than starting another worker. */
const MILLISECONDS_OF_GRACE = 300;
/** WebAssembly never gives memory back, so a worker that has grown past this is not kept. */
const LARGEST_IDLE_MEMORY = 96 << 20;

/** Fetched once. Each worker compiles its own copy, since Safari has been known to refuse a compiled one. */
const program = fetch(new URL("dueldoku.wasm", import.meta.url)).then((response) => response.arrayBuffer());

/** One worker, which does one request at a time. */
class Engine {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #supplied = program.then((bytes) => this.#worker.postMessage({ bytes }), () => this.end());
  #ended = false;
  /** @type {(reply: object) => void} */
  #onReply = () => {};
  /** @type {Parameters<Send>[3]} */
  #onProgress;
  memory = 0;

  constructor() {
    this.#worker.addEventListener("error", () => this.end());
    this.#worker.addEventListener("message", ({ data }) => {
      if (data.failed) return this.end();
      if (data.progress) return this.#onProgress?.(JSON.parse(data.progress));
      this.memory = data.memory;
      this.#onReply(JSON.parse(data.reply));
    });
  }

  get ended() {
    return this.#ended;
  }

  /** @param {string} body @param {Parameters<Send>[3]} onProgress */
  async reply(body, onProgress) {
    await this.#supplied;
    if (this.#ended) return { failed: "site.failed" };
    return new Promise((resolve) => {
      [this.#onReply, this.#onProgress] = [resolve, onProgress];
      this.#worker.postMessage({ body });
    });
  }

  /** Without shared memory, which needs special headers, this is the only way to stop its work. */
  end() {
    this.#ended = true;
    this.#worker.terminate();
    this.#onReply({ failed: "site.failed" });
  }
}

let quick = new Engine();
/** @type {Promise<unknown>} */
let lastQuickReply = Promise.resolve();

/** @type {Engine[]} */
const idle = [new Engine()];
/** @type {Set<Promise<unknown>>} */
const longJobs = new Set();

/** @param {string} body @param {AbortSignal} signal */
function sendQuick(body, signal) {
  const reply = lastQuickReply.then(() => {
    if (quick.ended) quick = new Engine();
    return signal.aborted ? {} : quick.reply(body, undefined);
  });
  lastQuickReply = reply.catch(() => {});
  return reply;
}

/** @type {Send} */
export async function send(kind, body, signal, onProgress) {
  if (QUICK.has(kind)) return sendQuick(body, signal);
  while (longJobs.size >= MOST_LONG_JOBS) await Promise.race(longJobs);
  if (signal.aborted) return {};
  const spare = idle.pop();
  const engine = spare && !spare.ended ? spare : new Engine();
  const job = engine.reply(body, onProgress).finally(() => {
    longJobs.delete(job);
    if (!engine.ended && idle.length < MOST_IDLE && engine.memory <= LARGEST_IDLE_MEMORY) idle.push(engine);
    else engine.end();
  });
  longJobs.add(job);
  return new Promise((resolve) => {
    void job.then(resolve);
    signal.addEventListener("abort", () => {
      resolve({});
      setTimeout(() => longJobs.has(job) && engine.end(), MILLISECONDS_OF_GRACE);
    });
  });
}
