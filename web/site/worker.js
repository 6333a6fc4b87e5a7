// Answers the page's requests, one at a time, with the engine as WebAssembly.
import startEngine from "./dueldoku.js";

/** @type {ReturnType<typeof startEngine> | undefined} */
let starting;

/** @param {WebAssembly.Module} module @param {string} body */
async function answer(module, body) {
  const engine = await (starting ??= new Promise((resolve, reject) => {
    startEngine({
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done, reject),
      onProgress: (progress) => postMessage({ progress }),
    }).then(resolve, reject);
  }));
  const request = engine.stringToNewUTF8(body);
  const reply = engine.UTF8ToString(engine._dueldokuReply(request));
  engine._free(request);
  return { reply, memory: engine.HEAPU8.length };
}

addEventListener("message", async ({ data: { module, body } }) =>
  postMessage(await answer(module, body).catch(() => ({ failed: true }))),
);
