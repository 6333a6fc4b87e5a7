// The site as a folder on a plain file host: its size, its use offline, installing it, and a new release.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

import { deviceFor } from "../player.js";
import { Reader, explaining, puzzlesOf } from "../reader.js";
import { SCREENS, hostSite, launchOptions, useBrowser } from "../support.js";

const SITE = process.env.DUELDOKU_SITE;
const withPage = useBrowser();
const paths = readdirSync(SITE, { recursive: true }).map((name) => join(SITE, name));
const SMALL = puzzlesOf("direct-4x4");

const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function hosted(context) {
  const host = await hostSite();
  context.after(host.stop);
  return host;
}

/** Each takes a number, so that a second round does new work. */
const USES = {
  async home(reader, page) {
    await reader.follow("dueldoku");
    await page.waitForSelector(".sample .step[aria-current]");
    await page.waitForSelector(".tile .stars");
  },
  async explain(reader, page, round) {
    await reader.follow("Explain");
    await reader.explain(SMALL[round]);
    await reader.edit("step-1", { "Your note on this step": "Neat." });
    assert.match(await reader.savedText("Web page"), /Neat\./);
  },
  async play(reader, page) {
    await reader.press("Play it");
    await reader.seeOnGrid(".paper", 1);
    await reader.press("Hint");
    for (const offer of ["Which idea?", "Show the argument", "Show the answer", "Mark it for me"]) await reader.press(offer);
    await page.waitForSelector(".hint:empty", { state: "attached" });
  },
  async learn(reader, page, round) {
    await reader.visit("#/learn/naked-single");
    await page.waitForSelector(".example svg");
    await reader.follow(new RegExp(`^Exercise ${round + 1}`));
    await reader.press("Check");
    await reader.see("Mark something new on the grid first.");
  },
  async set(reader, page, round) {
    await reader.follow("Set");
    await page.waitForSelector(".board svg");
    await reader.tap(["r2c2 r2c3", "r4c4 r5c4"][round]);
    await reader.seeOnGrid(".arrow", round + 1);
    await reader.see("Ambiguous: several solutions.");
  },
};

test("it is at most 2 MB gzipped", (context) => {
  const files = paths.filter((path) => statSync(path).isFile());
  const bytes = files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 2_000_000, `${bytes} bytes`);
});

for (const screen of Object.keys(SCREENS)) {
  test(`${screen}: each use works from a plain file server, and again once that is gone`, async (context) => {
    const host = await hosted(context);
    await withPage(host.address, deviceFor(screen), async (page) => {
      const reader = new Reader(page, screen);
      for (const use of Object.values(USES)) await use(reader, page, 0);
      await keptOffline(page);
      await host.stop();
      // The browser's ordinary cache must not stand in for the service worker's.
      await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
      await page.goto(`${host.address}index.html?from=bookmark`);
      for (const use of Object.values(USES)) await use(reader, page, 1);
      await reader.findsPageSound();
    });
  });
}

test("a look at one lesson is enough for a shared walkthrough to open offline", async (context) => {
  const host = await hosted(context);
  await withPage(`${host.address}#/learn`, deviceFor("phone"), async (page) => {
    await keptOffline(page);
    await host.stop();
    await page.goto("about:blank");
    await page.goto(host.address + explaining(SMALL[0]));
    await new Reader(page, "phone").reached("start");
  });
});

test("Chromium finds nothing against installing it", async (context) => {
  const host = await hosted(context);
  // A private window, which the other tests use, can install nothing.
  const profile = mkdtempSync(join(tmpdir(), "dueldoku-"));
  const browser = await chromium.launchPersistentContext(profile, launchOptions);
  context.after(() => browser.close().then(() => rmSync(profile, { recursive: true })));
  const page = await browser.newPage();
  await page.goto(host.address);
  await keptOffline(page);
  const session = await browser.newCDPSession(page);
  const { url, errors } = await session.send("Page.getAppManifest");
  assert.deepEqual([url, errors], [`${host.address}manifest.json`, []]);
  assert.deepEqual(await session.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
});

test("a new release is offered, while the open page goes on working with the old", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "dueldoku-"));
  context.after(() => rmSync(folder, { recursive: true }));
  cpSync(dirname(paths.find((path) => path.endsWith(".wasm"))), join(folder, "engine"), { recursive: true });
  const host = await hosted(context);
  const publishAnother = (name) => {
    appendFileSync(join(folder, "engine/dueldoku.js"), `// ${name}\n`);
    execFileSync("web/site/assemble", [join(folder, "engine"), join(folder, name)]);
    // This server tells files apart by their time, in whole seconds, so the release is dated a day later.
    const later = new Date(Date.now() + readdirSync(folder).length * 86_400_000);
    for (const file of readdirSync(join(folder, name))) utimesSync(join(folder, name, file), later, later);
    host.publish(join(folder, name));
  };

  await withPage(`${host.address}#/explain`, deviceFor("phone"), async (page) => {
    const reader = new Reader(page, "phone");
    const release = () => page.locator("script[src$='main.js']").getAttribute("src");
    await keptOffline(page);
    const seen = [await release()];
    assert.equal(await page.locator("#release").count(), 0);
    for (const [index, name] of ["second", "third"].entries()) {
      publishAnother(name);
      await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      await reader.see("A new version is ready.");
      await reader.visit(explaining(SMALL[index]));
      await reader.edit("step-1", { "Your note on this step": `Before the ${name}.` });
      await Promise.all([page.waitForEvent("load"), reader.press("Reload")]);
      await reader.see(`Before the ${name}.`);
      seen.push(await release());
    }
    assert.equal(new Set(seen).size, 3);
    assert.equal((await page.evaluate(() => caches.keys())).length, 2);
  });
});
