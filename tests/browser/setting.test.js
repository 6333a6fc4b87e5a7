// Set keeps a setter's draft whole, marks what is wrong with it, shows its path, finishes it, and says what an export holds.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { firstOf, usePlayer } from "./player.js";

const asPlayer = usePlayer();
const SMALL = firstOf("direct-4x4");

async function startFrom(player, text) {
  await player.unfold("Start from a pasted puzzle");
  const before = player.page.url();
  await player.paste(text);
  if (text.includes("marks:")) await player.press("Open it as a new draft");
  await player.page.waitForURL((url) => url.href !== before);
  await player.page.waitForSelector("details:not([open]) .paste", { state: "attached" });
}

const exported = (page) => page.locator(".forms:not([inert]) textarea").inputValue();

/** Makes these kinds of request fail, however they travel, by giving them a name that the engine lacks. */
const spoil = (page, kinds) =>
  page.evaluate((spoilt) => {
    const write = (window.plainStringify ??= JSON.stringify);
    JSON.stringify = (value, ...rest) => write(spoilt.includes(value?.ask) ? { ask: "spoilt" } : value, ...rest);
  }, kinds);

test("a pasted puzzle brings its own solution, source and arrows, and exports them again", () =>
  asPlayer("desktop", "#/set", async (player, page) => {
    await page.getByLabel("Size").selectOption("4×4");
    await player.seeOnGrid(".axis", 8);
    await player.press("Draw a solution");
    await player.write("Digit", "r1c1=1");
    await player.press("Fill in the rest");
    await player.see("The solution keeps the rules");
    await startFrom(player, `source: a magazine\n${SMALL.replace(/scores.*\n/, "")}borders: r1c2|r1c3\n`);
    await player.press("Draw a solution");
    await player.see("The solution keeps the rules");
    await player.see("Ambiguous");
    await player.seeOnGrid(".fault", 0);
    await player.unfold("Export");
    await player.see("The file has your drawn solution. The clues allow several.");
    for (const line of [/source: a magazine/, /arrows: .*r1c2>r1c3/, /solution: 3412 4123 1234 2341\nsolution-regions: AABB/])
      assert.match(await exported(page), line);
    const picture = await page.getByRole("link", { name: "Save a picture" }).getAttribute("href");
    assert.match(decodeURIComponent(picture), />direct-4x4-11-1<\/text>/);

    const link = await page.getByLabel("SudokuPad link", { exact: true }).inputValue();
    assert.equal(await page.getByRole("link", { name: "Open in SudokuPad" }).getAttribute("href"), link);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await player.press("Copy the link");
    await player.see("Copied.");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
    await player.write("Digit", "r1c1=4");
    await player.see("The file has no solution, since the drawn one is unfinished or breaks a rule.");
  }));

test("a repeat, a region of the wrong size and a stray border are each marked in a drawn solution", () =>
  asPlayer("phone", "#/set", async (player) => {
    await startFrom(player, SMALL);
    await player.press("Draw a solution");
    await player.write("Digit", "r1c1=4");
    await player.see("The red digits repeat");
    await player.seeOnGrid(".repeated", 3);
    await player.press("Undo");
    await player.press("Border");
    await player.tap("r1c1 r1c2");
    await player.see("The shaded region at r1c1 has size 1, but needs 4 cells.");
    await player.seeOnGrid(".area", 4);
    await player.findsPageSound();
    await startFrom(player, firstOf("direct-6x6"));
    await player.press("Draw a solution");
    await player.press("Border");
    await player.tap("r2c1 r2c2");
    await player.see("A ringed border has one region on both sides.");
    await player.seeOnGrid(".fault", 1);
  }));

test("after a failed request nothing stale or endless stands, and each part can be tried again", () =>
  asPlayer("desktop", "#/set", async (player, page) => {
    await startFrom(player, SMALL);
    await player.unfold("Export");
    await player.see("The file has the puzzle's one solution.");
    await spoil(page, ["check", "export"]);
    await player.write("Digit", "r1c1=3");
    await player.see("The check did not finish.");
    await player.see("The export did not finish.");
    assert.equal(await page.getByRole("link", { name: "Save the file" }).count(), 0);
    await spoil(page, ["rate", "spare"]);
    await player.press("Try again");
    await player.see("Unique");
    await player.see("The rating did not finish.");
    await player.see("The search for spare clues did not finish.");
    assert.match(await exported(page), /givens: r1c1=3/);
    await spoil(page, []);
    await player.press("Try again");
    await player.see("by estimate");
    await player.findsPageSound();
  }));

test("a clash is ringed on the Pick tab too", () =>
  asPlayer("desktop", "#/set", async (player) => {
    await player.write("Digit", "r1c1=2 r1c4=2");
    await player.press("Pick its clues");
    await player.see("Broken");
    await player.seeOnGrid(".fault", 2);
  }));

test("± before a number makes it negative, and on a narrow phone the score keys are a finger wide", () =>
  asPlayer("narrow", "#/set", async (player, page) => {
    await page.getByLabel("Size").selectOption("7×7");
    await player.seeOnGrid(".axis", 14);
    await player.write("Score", "r2c2=±");
    await player.press("3");
    await player.write("Score", "r4c4=±");
    await player.write("Score", "r5c5=2");
    assert.deepEqual(await page.locator(".board .score").allTextContents(), ["−3", "+2"]);
    for (const key of await page.locator(".keypad button").all()) assert.ok((await key.boundingBox()).width >= 44);
  }));

test("a key that is held while the draft is checked still writes when it is let go", () =>
  asPlayer("desktop", "#/set", async (player, page) => {
    await player.write("Digit", "r1c1=1");
    await player.tap("r2c2");
    await page.locator(".keypad").getByRole("button", { name: "3" }).hover();
    await page.mouse.down();
    await page.keyboard.press("Digit2");
    await player.seeOnGrid(".given", 2);
    await page.mouse.up();
    assert.deepEqual(await page.locator(".board .given").allTextContents(), ["1", "3"]);
  }));

test("a pasted classic's draft can be reached again", () =>
  asPlayer("desktop", "#/set", async (player, page) => {
    await startFrom(player, "1.....2..3.....4");
    await page.getByLabel("Size").selectOption("5×5");
    await player.seeOnGrid(".axis", 10);
    await player.unfold("Your drafts");
    await player.follow(/4×4 · classic/);
    await player.seeOnGrid(".given", 4);
  }));

const SHOWCASE = readFileSync("corpus/showcase.duel", "utf8").split("---\n");
const lineOf = (puzzle, key) => new RegExp(`^${key}: (.*)`, "m").exec(puzzle)[1];

/** Places arrows, diamonds and scores, as in "r1c1<r1c2", "r1c1<>r1c2" and "r1c1=-2". */
async function place(player, clues) {
  for (const clue of clues) {
    const [, sign, score] = /=([+-]?)(\d)/.exec(clue) ?? [];
    await player.page.keyboard.press(score ? "v" : clue.includes("<>") ? "c" : "x");
    await player.tap(clue);
    if (/\d<r/.test(clue)) await player.tap(clue);
    if (score) await player.press(score);
    if (sign === "-") await player.press("±");
  }
}

test("a 9×9 is set clue by clue, with its verdict and its path on the way", () =>
  asPlayer("desktop", "#/set", async (player, page) => {
    const puzzle = SHOWCASE.find((each) => each.includes("Switchbacks"));
    const clues = ["arrows", "ties", "scores"].flatMap((key) => lineOf(puzzle, key).split(" "));
    await page.getByLabel("Size").selectOption("9×9");
    await player.seeOnGrid(".axis", 18);
    await page.locator(".board").focus();
    await place(player, clues.slice(0, 4));
    await player.see("Ambiguous");
    await player.see("Each of these is true of solution 1");

    // A corner has one border at most, so this score cannot be made.
    await place(player, ["r9c1=9"]);
    await player.see("Broken");
    await player.seeOnGrid(".fault", 1);
    await player.press(/^× r9c1 scores \+9/);

    await place(player, clues.slice(4));
    await player.see("Unique");
    await player.see("That solves it, with no chain or what-if.");
    const brought = await page.locator(".path .brought").allTextContents();
    assert.equal(brought.join("; ").split("; ").length, clues.length);
    await player.see("by estimate");
    await player.unfold("Export");
    await player.see("The file has the puzzle's one solution.");
    assert.equal(lineOf(await exported(page), "solution"), lineOf(puzzle, "solution"));
  }));

test("the path shows the grid after an idea, and a clue offered at the stall carries it on", () =>
  asPlayer("phone", "#/set", async (player, page) => {
    await page.getByLabel("Size").selectOption("4×4");
    await player.seeOnGrid(".axis", 8);
    await startFrom(player, SHOWCASE[0].replace(/^arrows: .*\n/m, ""));
    await player.see("Here logic stalls");
    await player.see("Each of these is true of your drawn solution");
    const first = page.locator(".path .step").first();
    await first.tap();
    assert.ok((await page.locator(".board .area").count()) > 0);
    await player.findsPageSound();
    await first.tap();
    await player.seeOnGrid(".area", 0);

    const decided = async () => (await page.locator(".follows p").textContent()).match(/\d+/g).reduce((sum, each) => sum + Number(each), 0);
    const before = await decided();
    await page.locator(".openers button").first().tap();
    assert.ok((await decided()) > before + 1);
  }));

test("the generator finishes a draft as directed, or says why it cannot, and the draft stays", () =>
  asPlayer("phone", "#/set", async (player, page) => {
    await page.getByLabel("Size").selectOption("5×5");
    await player.seeOnGrid(".axis", 10);
    for (const edge of ["r1c1 r1c2", "r3c3 r4c3"]) await player.tap(edge);
    const draft = page.url();
    await player.unfold("Let the generator finish it");
    await page.getByLabel("Most clues in all").fill("1");
    await player.press("Find a puzzle");
    await player.see("The draft has 2 clues already, but the puzzle may have at most 1.");
    await page.getByLabel("Most clues in all").fill("12");
    await page.getByLabel("Diamonds").uncheck();
    await player.press("Find a puzzle");
    await player.see("Found.");
    await player.findsPageSound();
    await player.press("Open it as a new draft");
    await player.see("Unique");
    await player.unfold("Export");
    await player.see("The file has the puzzle's one solution.");
    const file = await exported(page);
    assert.match(file, /arrows: .*r1c1>r1c2.*r3c3>r4c3/);
    assert.doesNotMatch(file, /givens:|ties:/);
    await page.goto(draft);
    await player.seeOnGrid(".arrow", 2);
    await player.see("Ambiguous");
  }));

test("the showcase is offered to play and to explain", () =>
  asPlayer("desktop", "#/play/pick", async (player, page) => {
    await player.follow(/^Walled In/);
    await player.seeOnGrid(".diamond", 5);
    await player.follow("Explain");
    await player.follow(/^Walled In/);
    await page.waitForSelector("#start[aria-current]");
  }));
