// The rows of bench/site. The two programs take turns, puzzle by puzzle, so that a busy spell slows both.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { puzzlesOf } from "../tests/browser/reader.js";
import { walkthroughOn } from "../tests/browser/site/engine.js";
import { hostSite, launchChromium } from "../tests/browser/support.js";

const [most = Infinity, ...named] = process.argv.slice(2);
const FILES = named.length > 0 ? named : ["direct-9x9", "hard-9x9"];
const [MOST_TIMES_NATIVE, MOST_MEGABYTES] = [2, 256];

/** @param {string} input @param {...string} words */
function runNatively(input, ...words) {
  const command = ["-f", "%U %S", String(process.env.DUELDOKU), ...words, "-"];
  const { stdout, stderr } = spawnSync("time", command, { input, encoding: "utf8", maxBuffer: 1 << 26 });
  const [user, system] = stderr.trim().split(/\s/).slice(-2).map(Number);
  return { stdout, seconds: user + system };
}

/** The page makes the JSON and the HTML, so both are timed. @param {string} puzzle */
function solveNatively(puzzle) {
  const solved = runNatively(puzzle, "solve", "--format", "json");
  const rendered = runNatively(solved.stdout, "render", "--format", "html");
  return { walkthrough: solved.stdout, seconds: solved.seconds + rendered.seconds };
}

/** The CPU seconds of all the page's threads, those that compile too, and its peak memory. @param {any} session */
async function usageOf(session) {
  /** @type {{processInfo: {type: string, id: number, cpuTime: number}[]}} */
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const pages = processInfo.filter(({ type }) => type === "renderer");
  const peaks = pages.map(({ id }) => {
    const status = readFileSync(`/proc/${id}/status`, "utf8");
    const megabytes = (/** @type {string} */ field) => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
    // Chromium's own program is mapped from its file, and shared by all its processes.
    return megabytes("VmHWM") - megabytes("RssFile");
  });
  return { seconds: pages.reduce((sum, { cpuTime }) => sum + cpuTime, 0), megabytes: Math.max(...peaks) };
}

const [host, browser] = [await hostSite(), await launchChromium()];
const [session, page] = [await browser.newBrowserCDPSession(), await browser.newPage()];

/** Prints a row, and returns whether it meets the targets. @param {string} name @param {string[]} puzzles */
async function measure(name, puzzles) {
  const before = await usageOf(session);
  let [native, equal] = [0, 0];
  for (const puzzle of puzzles) {
    const { walkthrough, seconds } = solveNatively(puzzle);
    native += seconds;
    equal += (await walkthroughOn(page, puzzle)) === walkthrough ? 1 : 0;
  }
  const { seconds, megabytes } = await usageOf(session);
  const [site, count] = [seconds - before.seconds, puzzles.length];
  const figures = [native / count, site / count, site / native, megabytes].map((value) => Number(value.toPrecision(3)));
  console.log(`| ${name} | ${equal} of ${count} | ${figures.join(" | ")} |`);
  return equal === count && site <= MOST_TIMES_NATIVE * native && megabytes <= MOST_MEGABYTES;
}

await page.goto(`${host.address}#/learn`);
await page.waitForFunction(() => navigator.serviceWorker.controller && document.querySelector("header a"));
console.log("| Puzzles | Equal walkthroughs | Native | Site | Ratio | Peak MB |\n|---|---|---|---|---|---|");
// A browser optimises the code that runs most, once a visit. This row shows that cost, and has no target.
await measure("The first of a visit, from tricky-9x9", puzzlesOf("tricky-9x9").slice(0, 4));
for (const file of FILES) {
  if (!(await measure(file, puzzlesOf(file).slice(0, Number(most))))) process.exitCode = 1;
}
console.log(process.exitCode ? "A target is missed." : "The targets are met.");
await browser.close();
await host.stop();
