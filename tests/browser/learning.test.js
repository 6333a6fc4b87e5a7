// The core path on the page: its first lessons, an example to change, and the way from a step to its lesson.
import assert from "node:assert/strict";
import { test } from "node:test";

import { firstOf, usePlayer } from "./player.js";

const asPlayer = usePlayer();

test("the path starts on a finished grid, tells a slip, and keeps the learner's place", () =>
  asPlayer("phone", "#/learn", async (player, page) => {
    await player.follow("Next lesson: Find the runs");
    await player.see("Lesson 1 of 16");
    await player.follow("Exercise 1");
    await player.press("r4c5");
    await player.see("so the run goes on");
    await player.press("r4c3, r4c4 and r4c5");
    await player.see("Right!");
    await player.findsPageSound();
    await player.follow("Exercise 2");
    await player.press("r4c3");
    await player.see("Next lesson: Judge a duel");
    await player.follow("Learn");
    await player.see("Lessons done: 1 of 16");
    assert.match(await page.locator(".core-path [aria-current]").textContent(), /^Judge a duel/);
  }));

test("an example's duels and score follow a changed digit and border, and undo", () =>
  asPlayer("desktop", "#/learn/score-a-cell", async (player, page) => {
    await player.follow("Change the example");
    await player.see("its score of −2");
    await player.write("Digit", "r5c3=6");
    await player.see("its score of +3");
    await player.press("Undo");
    await player.press("Border");
    await player.tap("r5c4 r5c5");
    await player.see("its score of +2");
    await page.waitForSelector(".board .run", { state: "attached" });
    await player.findsPageSound();
    await player.tap("r1c6");
    await player.see("The duels of r1c6");
  }));

test("a step of a walkthrough leads to its lesson", () =>
  asPlayer("desktop", "", async (player, page) => {
    await player.paste(firstOf("direct-4x4"));
    await player.follow("Explain from here");
    await page.locator("#next").click();
    await page.locator("#next").click();
    await player.follow(/^Lesson: /);
    await player.see("Why it holds");
  }));
