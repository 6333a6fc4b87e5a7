// Nothing that a user does on the page is lost: not to a second tab, a reload, a paste, an upgrade or a backup.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { firstOf, usePlayer } from "./player.js";

const asPlayer = usePlayer();
const SMALL = firstOf("direct-4x4");
/** All of local storage after playing, learning and setting on the page of commit 14698e2, the first release. */
const RELEASED = JSON.parse(readFileSync("tests/data/released-storage.json", "utf8"));

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function store(page, records) {
  await page.evaluate((all) => Object.entries(all).forEach((entry) => localStorage.setItem(...entry)), records);
  await page.reload();
}

async function backUp(player) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("Save a backup")]);
  return readFileSync(await download.path(), "utf8");
}

const restore = (page, text) =>
  page.locator(".backup input").setInputFiles({ name: "mine.json", mimeType: "text/plain", buffer: Buffer.from(text) });

test("two tabs on one game, draft or exercise keep each other's marks", async () => {
  for (const [hash, tool, shape] of [
    ["", "Corner", ".own-pencil"],
    ["#/set", "Digit", ".given"],
    ["#/learn/too-big/1", "Colour", ".t8"],
  ]) {
    await asPlayer("desktop", hash, async (player, page) => {
      if (!hash) await player.paste(SMALL);
      await page.waitForSelector(".board svg");
      const other = await player.inSecondTab();
      const key = tool === "Colour" ? 9 : 1;
      await player.write(tool, `r1c1=${key}`);
      await other.seeOnGrid(shape, 1);
      await other.write(tool, `r2c2=${key}`);
      await player.seeOnGrid(shape, 2);
      await page.reload();
      await player.seeOnGrid(shape, 2);
    });
  }
});

test("two tabs on two puzzles each keep their own over a reload", () =>
  asPlayer("desktop", "", async (player, page) => {
    await player.paste(SMALL);
    await player.seeOnGrid(".axis", 8);
    const other = await player.inSecondTab();
    await other.follow("Other puzzles");
    await other.paste(firstOf("direct-6x6"));
    await other.seeOnGrid(".axis", 12);
    await page.reload();
    await player.seeOnGrid(".axis", 8);
  }));

test("Start again asks first, and undo and redo outlast the view and a reload", () =>
  asPlayer("phone", "", async (player, page) => {
    await player.paste(SMALL);
    await player.write("Digit", "r1c1=3 r1c2=4");
    await player.press("Start again");
    await player.findsPageSound();
    await player.press("Cancel");
    await player.seeOnGrid(".digit", 2);
    await player.confirm("Start again");
    await player.seeOnGrid(".digit", 0);
    await player.follow("Learn");
    await player.follow("Play");
    await player.press("Undo");
    await player.seeOnGrid(".digit", 2);
    await player.press("Undo");
    await page.reload();
    await player.seeOnGrid(".digit", 1);
    await player.press("Redo");
    await player.seeOnGrid(".digit", 2);
  }));

test("Clear the grid asks first and can be undone after a reload, and a paste replaces no draft", () =>
  asPlayer("desktop", "#/set", async (player, page) => {
    await player.tap("r1c1 r1c2");
    await player.confirm("Clear the grid");
    await player.seeOnGrid(".arrow", 0);
    await page.reload();
    await player.press("Undo");
    await player.unfold("Start from a pasted puzzle");
    await player.paste(firstOf("direct-6x6"));
    await player.seeOnGrid(".arrow", 3);
    await player.unfold("Your drafts");
    await player.follow(/clues: 1 /);
    await player.seeOnGrid(".arrow", 1);
  }));

test("a pasted puzzle stays listed, and pasting it again leaves the player's marks", () =>
  asPlayer("phone", "", async (player, page) => {
    await player.paste(SMALL);
    await player.write("Digit", "r1c1=3");
    await player.follow("Other puzzles");
    await player.paste("1.....2..3.....4");
    await player.follow("Other puzzles");
    await player.paste(`${SMALL}marks: r1c1=1 r1c2=2`);
    await player.press("Open the pasted marks as a second game");
    await player.seeOnGrid(".digit", 2);
    await player.follow("Other puzzles");
    await page.locator(".shelf .thumb svg").nth(2).waitFor();
    await player.findsPageSound();
    await player.paste(`${SMALL}marks: r1c1=1 r1c2=2`);
    await player.press("Carry on with my own marks");
    await player.seeOnGrid(".digit", 1);
    assert.equal(await page.locator(".board .digit").textContent(), "3");
    await player.follow("Other puzzles");
    await player.confirm("Delete");
    await page.reload();
    await player.see("Your puzzles");
    assert.equal(await page.locator(".shelf li").count(), 2);
  }));

test("an exercise keeps its marks and their undo over a look at the lesson and a reload", () =>
  asPlayer("desktop", "#/learn/too-big/1", async (player, page) => {
    await player.write("Colour", "r1c1=9");
    await player.follow("The lesson");
    await player.follow("Exercise 1");
    await player.seeOnGrid(".t8", 1);
    await page.reload();
    await player.seeOnGrid(".t8", 1);
    await player.press("Undo");
    await player.seeOnGrid(".t8", 0);
  }));

test("all that the first release stored opens whole", () =>
  asPlayer("desktop", "#/learn/too-big", async (player, page) => {
    await store(page, RELEASED);
    await player.see("Exercise 1 ✓");
    await player.follow("Play");
    await player.seeOnGrid(".given", 30);
    // A puzzle of that release's course is a card of today's course, or else an entry of the list.
    const open = async (title) => {
      await player.follow("Other puzzles");
      await page.locator(":is(.shelf a, .card)", { hasText: title }).first().click();
      await page.waitForSelector(".board svg");
    };
    await open(/Dead End.*solved/);
    await player.see("Solved!");
    await open(/Reinforcements.*started/);
    await player.seeOnGrid(":is(.own-border, .t2)", 3);
    await open("Caged");
    await player.seeOnGrid(":is(.digit, .cage)", 2);
    await open(/9×9 · classic/);
    await open("direct-6x6-11-1");
    for (const [shape, count] of Object.entries({ digit: 1, "own-pencil": 2, t4: 1, "own-border": 1, "own-join": 1 }))
      await player.seeOnGrid(`.${shape}`, count);
    assert.equal(await page.getByLabel("Touching cells").isChecked(), false);

    await player.follow("Set");
    await player.seeOnGrid(":is(.arrow, .diamond, .score)", 3);
    await player.press("Draw a solution");
    await player.seeOnGrid(".digit", 1);
    await player.unfold("Export");
    assert.match(await page.getByLabel("The puzzle as").inputValue(), /^title: Old draft\nauthor: A setter\n/);
    await player.unfold("Your drafts");
    await player.follow(/4×4 · classic/);
    await player.seeOnGrid(".given", 4);
    await player.findsPageSound();
    const now = await stored(page);
    for (const key of Object.keys(RELEASED).filter((each) => /^dueldoku:(game|draft|lesson):/.test(each)))
      assert.equal(now[key], RELEASED[key]);
  }));

test("a game on a puzzle that has left the course stays in the list", () =>
  asPlayer("desktop", "#/play/pick", async (player, page) => {
    const [key, record] = Object.entries(RELEASED).find(([each]) => each.includes("Reinforcements"));
    await store(page, { [key.replace("r1c4=5 ", "")]: record });
    await player.follow(/Reinforcements/);
    await player.seeOnGrid(".own-border", 2);
  }));

test("a backup carries every record to another browser, also of kinds that this page does not know", async () => {
  const records = { ...RELEASED, "dueldoku:novelty:1": '{"format":7}', "dueldoku:unread:x": "<no JSON>" };
  let file, before;
  await asPlayer("desktop", "#/play/pick", async (player, page) => {
    await store(page, { ...records, foreign: "not ours" });
    file = await backUp(player);
    before = await stored(page);
    delete before.foreign;
  });
  await asPlayer("phone", "#/play/pick", async (player, page) => {
    await restore(page, file);
    await player.see("Added or brought up to date");
    await player.see("Old draft");
    assert.deepEqual(await stored(page), before);
    // As an editor on Windows would save it again.
    await restore(page, `\uFEFF${file.replaceAll("\n", "\r\n")}`);
    await player.see("All of that backup is here already");
    await player.findsPageSound();
  });
});

test("restoring brings a game forward, never back, and keeps both where they have parted", () =>
  asPlayer("desktop", "", async (player, page) => {
    const playOn = async (cells) => {
      await player.follow(/direct-4x4-11-1 4/);
      await player.write("Digit", cells);
      await player.follow("Other puzzles");
    };
    const digitsListed = async (count) => {
      await page.locator(".thumb svg").nth(count - 1).waitFor();
      return page.locator(".thumb").evaluateAll((all) => all.map((each) => each.querySelectorAll(".digit").length).sort());
    };
    await player.paste(SMALL);
    await player.follow("Other puzzles");
    await playOn("r1c1=3");
    const [early, earlyRecords] = [await backUp(player), await stored(page)];
    await playOn("r1c2=4");
    const late = await backUp(player);
    await restore(page, early);
    await player.see("here already");
    assert.deepEqual(await digitsListed(1), [2]);

    await store(page, earlyRecords);
    await restore(page, late);
    await player.see("brought up to date: 1");
    assert.deepEqual(await digitsListed(1), [2]);

    await store(page, { ...earlyRecords, "dueldoku:novelty": "here", "dueldoku:lesson:too-big": '{"done":[1],"format":1}' });
    await playOn("r4c1=2 r4c2=3");
    const parted = JSON.parse(late);
    Object.assign(parted.records, { novelty: "there", "lesson:too-big": '{"done":[2],"format":1}' });
    await restore(page, JSON.stringify(parted));
    await player.see("listed as a second copy: 1. Different here, and left as it was: 1.");
    assert.deepEqual(await digitsListed(2), [2, 3]);
    const now = await stored(page);
    assert.equal(now["dueldoku:novelty"], "here");
    assert.deepEqual(JSON.parse(now["dueldoku:lesson:too-big"]).done, [1, 2]);
  }));

test("a file that is no backup changes nothing, and a damaged game is set aside", () =>
  asPlayer("desktop", "#/play/pick", async (player, page) => {
    const backup = (records, format = 1) => JSON.stringify({ backup: "dueldoku", format, records });
    for (const [text, cause] of [
      [SMALL, "is no backup"],
      [backup({}, 2), "from a later version"],
      [backup({ a: "1", b: 2 }), "is no backup"],
    ]) {
      await restore(page, text);
      await player.see(cause);
      assert.deepEqual(await stored(page), {});
    }
    await restore(page, backup({ "game:x": '{"marks":[7],"format":1}' }));
    await player.see("set aside");
    assert.deepEqual(Object.keys(await stored(page)), ["dueldoku:unread:game:x"]);
  }));

test("with the storage full, play goes on with a warning, and a backup has the marks", () =>
  asPlayer("desktop", "", async (player, page) => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await player.paste(SMALL);
    await player.write("Digit", "r1c1=3 r1c2=4");
    await player.seeOnGrid(".digit", 2);
    await player.see("its storage is full");
    await player.follow("Other puzzles");
    assert.match(await backUp(player), /digit r1c1.*digit r1c2/);
  }));
