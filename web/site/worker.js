// Is sent the engine's WebAssembly, and then answers the page's requests with it, one at a time.
import startEngine from "./dueldoku.js";

/** @type {ReturnType<typeof startEngine>} */
let starting;

/** @param {ArrayBuffer} bytes */
async function start(bytes) {
  const module = await WebAssembly.compile(bytes);
  return startEngine({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
    onProgress: (progress) => postMessage({ progress }),
  });
}

/** @param {string} body */
async function answer(body) {
  const engine = await starting;
  const request = engine.stringToNewUTF8(body);
  const reply = engine.UTF8ToString(engine._dueldokuReply(request));
  engine._free(request);
  return { reply, memory: engine.HEAPU8.length };
}

addEventListener("message", async ({ data: { bytes, body } }) => {
  if (bytes) starting = start(bytes);
  else postMessage(await answer(body).catch(() => ({ failed: true })));
});
