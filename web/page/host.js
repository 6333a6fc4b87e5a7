// Reaches the engine of `dueldoku serve`. The static site has a file of this name that runs the engine in the browser.

/** @import {Send} from "./explain-types.js" */

const MILLISECONDS_BETWEEN_LOOKS = 400;

/** @type {Send} */
export async function send(_kind, body, signal, onProgress) {
  const headers = { "Content-Type": "application/json", "Dueldoku-Job": crypto.randomUUID() };
  /** @param {string} route @param {RequestInit} options */
  const post = async (route, options) => (await fetch(route, { method: "POST", headers, body: "{}", ...options })).json();
  const cancel = () => post("cancel", { keepalive: true }).catch(() => {});
  const look = async () => {
    const progress = await post("progress", {}).catch(() => ({}));
    if (progress.stage) onProgress?.(progress);
  };
  const looking = onProgress && setInterval(look, MILLISECONDS_BETWEEN_LOOKS);
  signal.addEventListener("abort", cancel);
  try {
    return await post("engine", { body, signal });
  } catch {
    return { failed: "no-server" };
  } finally {
    clearInterval(looking);
    signal.removeEventListener("abort", cancel);
  }
}
