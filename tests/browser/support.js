// What the browser tests share: a browser, the two screens, the accessibility check and a server of their own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, before } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const SCREENS = { desktop: { width: 1280, height: 800 }, phone: { width: 375, height: 667 } };

/** Starts Chromium for the tests of one file. Returns `withPage`. */
export function useBrowser() {
  let browser;
  before(async () => {
    const args = ["--disable-background-networking"];
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM, chromiumSandbox: false, args });
  });
  after(() => browser?.close());

  /** Opens the address, runs the checks, and requires that the page logged no error and fetched nothing from elsewhere. */
  return async (address, options, check) => {
    const page = await browser.newPage(options);
    const own = address.startsWith("file:") ? "file:" : new URL("/", address).href;
    const faults = [];
    page.setDefaultTimeout(20_000);
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) => request.url().startsWith(own) || request.url().startsWith("data:") || faults.push(request.url()),
    );
    await page.goto(address);
    await check(page);
    assert.deepEqual(faults, []);
    await page.close();
  };
}

/** Starts `dueldoku serve` on a free port for the tests of one file. Returns a promise of its address. */
export function useServer() {
  const server = spawn(process.env.DUELDOKU, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  after(() => server.kill());
  return once(server.stdout, "data").then(([line]) => String(line).trim());
}

export async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
