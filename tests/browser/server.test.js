// The guards of `dueldoku serve`, tried on a server that the test starts.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { useServer } from "./support.js";

const address = useServer();
const LIBRARY = '{"ask":"library"}';

async function send(path, { method = "POST", headers = {}, body = method === "POST" ? LIBRARY : undefined } = {}) {
  const { hostname, port } = new URL(await address);
  return new Promise((resolve, reject) => {
    const options = {
      hostname,
      port,
      path,
      method,
      agent: false,
      headers: { "Content-Type": "application/json", ...headers },
    };
    request(options, async (response) => {
      resolve({ status: response.statusCode, headers: response.headers, text: (await response.toArray()).join("") });
    })
      .on("error", reject)
      .end(body);
  });
}

const statusOf = async (path, options) => (await send(path, options)).status;

test("its own page is served, and may load nothing from elsewhere", async () => {
  const { origin, port } = new URL(await address);
  assert.match((await send("/", { method: "GET" })).headers["content-security-policy"], /^default-src 'self'/);
  assert.equal(await statusOf("/engine", { headers: { Origin: origin } }), 200);
  assert.equal(
    await statusOf("/engine", { headers: { Host: `localhost:${port}`, Origin: `http://localhost:${port}` } }),
    200,
  );
});

test("another Host or Origin is refused", async () => {
  const { port } = new URL(await address);
  for (const Host of [`puzzles.example:${port}`, "127.0.0.1:1", `localhost:${port}.example`])
    assert.equal(await statusOf("/", { method: "GET", headers: { Host } }), 403);
  for (const Origin of ["http://puzzles.example", "null", "http://127.0.0.1:1"])
    assert.equal(await statusOf("/engine", { headers: { Origin } }), 403);
});

test("a body must be plain JSON of a declared, bounded length", async () => {
  assert.equal(await statusOf("/engine", { body: " ".repeat(2 ** 20 + 1) }), 413);
  assert.equal(await statusOf("/engine", { headers: { "Transfer-Encoding": "chunked" } }), 411);
  assert.equal(await statusOf("/engine", { headers: { "Content-Encoding": "gzip" }, body: gzipSync(LIBRARY) }), 415);
  assert.equal(await statusOf("/engine", { headers: { "Content-Type": "text/plain" } }), 415);
  assert.equal(await statusOf("/engine", { method: "DELETE" }), 405);
});

test("no file is read by name", async () => {
  for (const path of ["/../README.md", "/%2e%2e/README.md", "/corpus/direct-4x4.duel", "/order.txt"])
    assert.equal(await statusOf(path, { method: "GET" }), 404);
  const { text } = await send("/engine", { body: '{"ask":"read","text":"corpus/direct-4x4.duel"}' });
  assert.doesNotMatch(text, /direct-4x4-11/);
});

test("a cancelled job stops", async () => {
  const headers = { "Dueldoku-Job": "slow" };
  const puzzle = readFileSync("corpus/hard-9x9.duel", "utf8").split("---")[0];
  const job = send("/engine", { headers, body: JSON.stringify({ ask: "spare", puzzle }) });
  await send("/cancel", { headers });
  assert.equal((await job).text, '{"stopped":true}');
});

test("it listens on loopback only", { skip: !existsSync("/proc/net/tcp") }, async () => {
  const port = Number(new URL(await address).port)
    .toString(16)
    .toUpperCase()
    .padStart(4, "0");
  assert.deepEqual(readFileSync("/proc/net/tcp", "utf8").match(new RegExp(`\\w+(?=:${port} 0+:0000 0A)`, "g")), [
    "0100007F",
  ]);
});

test("a second server on its port says that the port is taken", async () => {
  const { status, stderr } = spawnSync(process.env.DUELDOKU, ["serve", "--port", new URL(await address).port], {
    timeout: 5000,
  });
  assert.equal(status, 2);
  assert.match(String(stderr), /in use/);
});
