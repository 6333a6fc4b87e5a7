// The guards of `dueldoku serve`, tried on a server that the test starts.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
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

/** A connection to the test's server, for what an HTTP client would not send. */
async function open() {
  const { hostname, port } = new URL(await address);
  const socket = connect(Number(port), hostname);
  await once(socket, "connect");
  return socket;
}

const replyOn = async (socket) => (await socket.toArray()).join("");

async function headOf(line, ...headers) {
  const { host } = new URL(await address);
  return [`${line} HTTP/1.1`, `Host: ${host}`, "Content-Type: application/json", ...headers, "", ""].join("\r\n");
}

async function sendRaw(text) {
  const socket = await open();
  socket.write(text);
  return replyOn(socket);
}

const SLOW = JSON.stringify({ ask: "spare", puzzle: readFileSync("corpus/hard-9x9.duel", "utf8").split("---")[0] });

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
  const job = send("/engine", { headers, body: SLOW });
  await send("/cancel", { headers });
  assert.equal((await job).text, '{"stopped":true}');
});

test("a job tells how far it is, until it ends", async () => {
  const headers = { "Dueldoku-Job": "watched" };
  const job = send("/engine", { headers, body: SLOW.replace('"spare"', '"explain"') });
  const progress = async () => JSON.parse((await send("/progress", { headers })).text);
  let seen = {};
  while (!seen.stage) seen = await progress();
  assert.equal(seen.cells, 81);
  await send("/cancel", { headers });
  await job;
  assert.deepEqual(await progress(), {});
});

test("an oversized body is refused by its declared length, with the cause", async () => {
  const error = '{"error":"the request is larger than 1 MB"}';
  assert.equal((await send("/engine", { body: " ".repeat(8 * 2 ** 20) })).text, error);
  const reply = await sendRaw(await headOf("POST /engine", "Content-Length: 100000000"));
  assert.ok(reply.startsWith("HTTP/1.1 413 ") && reply.endsWith(error), reply);
  assert.match((await send("/engine", { body: LIBRARY.padEnd(2 ** 20) })).text, /"chapters"/);
});

test("headers are bounded, whether they are long, many or unfinished", async () => {
  const refused = /^HTTP\/1.1 431 [^]*\{"error":"the headers are larger than 64 KB"\}$/;
  const many = (count) => Array.from({ length: count }, (_, index) => `X-${index}: ${"a".repeat(1000)}`);
  assert.match(await sendRaw(await headOf("GET /", ...many(60))), /^HTTP\/1.1 200 /);
  assert.match(await sendRaw(await headOf("GET /", ...many(66))), refused);
  assert.match(await sendRaw(await headOf("GET /", `Cookie: ${"a".repeat(70_000)}`)), refused);
  assert.match(await sendRaw(await headOf(`GET /${"a".repeat(70_000)}`)), refused);
  assert.match(await sendRaw((await headOf("GET /", ...many(1000))).trimEnd()), refused);
});

test("headers that come a line at a time are bounded too", async () => {
  const socket = (await open()).setNoDelay();
  let reply = "";
  socket.on("data", (data) => (reply += data));
  socket.write((await headOf("GET /")).slice(0, -2));
  for (let line = 0; line < 200 && !reply; line++) {
    socket.write(`X-${line}: ${"a".repeat(1000)}\r\n`);
    await statusOf("/", { method: "HEAD" });
  }
  socket.destroy();
  assert.match(reply, /^HTTP\/1.1 431 /);
});

test("a query, HEAD and Expect are understood, and what is not HTTP gets an error", async () => {
  assert.equal(await statusOf("/?from=bookmark", { method: "GET" }), 200);
  assert.match(await sendRaw(await headOf("HEAD /")), /^HTTP\/1.1 200 [^]*\r\n\r\n$/);
  assert.equal(await statusOf("/engine", { headers: { Expect: "100-continue", "Content-Length": LIBRARY.length } }), 200);
  assert.match(await sendRaw("hello\r\n\r\n"), /^HTTP\/1.1 400 [^]*\{"error":/);
});

test("the page is served while idle connections stay open, and the oldest make room", async () => {
  const idle = [];
  for (let count = 0; count < 140; count++) idle.push(await open());
  assert.equal(await statusOf("/", { method: "GET" }), 200);
  assert.equal(await replyOn(idle[0]), "");
  idle.at(-100).write(await headOf("GET /"));
  assert.match(await replyOn(idle.at(-100)), /^HTTP\/1.1 200 /);
  for (const socket of idle) socket.destroy();
});

test("one job too many is refused, while the page and cancelling still work", async () => {
  const headers = { "Dueldoku-Job": "crowd" };
  const jobs = Array.from({ length: 17 }, () => send("/engine", { headers, body: SLOW }));
  const first = await Promise.race(jobs);
  assert.deepEqual([first.status, first.text], [503, '{"error":"16 requests are being worked on already; try again"}']);
  assert.equal(await statusOf("/", { method: "GET" }), 200);
  assert.equal(await statusOf("/cancel", { headers }), 200);
  assert.equal((await Promise.all(jobs)).filter(({ text }) => text === '{"stopped":true}').length, 16);
  assert.equal(await statusOf("/engine"), 200);
});

test("a job stops when its client closes the connection", async () => {
  const socket = await open();
  // Closing only the sending half looks the same to the server, and leaves the reply to be read.
  socket.end((await headOf("POST /engine", `Content-Length: ${Buffer.byteLength(SLOW)}`)) + SLOW);
  assert.match(await replyOn(socket), /\{"stopped":true\}$/);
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
