// Play says one true thing of the grid, and can be worked by mouse, keys and finger on any screen.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { firstOf, usePlayer } from "./player.js";

const asPlayer = usePlayer();
const SMALL = firstOf("direct-4x4");
const CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const DIGITS = [..."3412412312342341"].map((digit, at) => `r${(at >> 2) + 1}c${(at % 4) + 1}=${digit}`).join(" ");
const JOINS =
  "r1c1~r1c2 r1c2~r2c2 r2c2~r2c3 r1c3~r1c4 r1c4~r2c4 r2c4~r3c4 r2c1~r3c1 r3c1~r4c1 r4c1~r4c2 r3c2~r3c3 r3c3~r4c3 r4c3~r4c4";

async function openWith(player, puzzle, marks) {
  await player.paste(`${puzzle}marks: ${marks}`);
  await player.press("Play it as it is");
}

test("Solved goes with a wrong extra border, and never stands beside a hint", () =>
  asPlayer("desktop", "", async (player, page) => {
    await openWith(player, SMALL, `${DIGITS} ${JOINS.replace("r1c1~r1c2", "r1c1~r2c2")} r1c2|r1c3`);
    await player.see("Solved!");
    await player.press("Hint");
    await player.see("Solved: every digit");
    assert.equal(await page.getByText("Solved!").isVisible(), false);
    await player.press("Border");
    await player.tap("r1c1 r1c2");
    await player.see("something is wrong");
    await player.press("Undo");
    await player.see("Solved!");
  }));

test("a full grid is told to show its regions only if no mark is wrong", () =>
  asPlayer("phone", "", async (player, page) => {
    await openWith(player, SMALL, DIGITS);
    await player.see("To finish, show every region");
    await player.press("Join");
    await player.tap("r2c1 r2c2");
    await player.see("something is wrong");
    await player.press("Undo");
    await player.see("To finish, show every region");
    await page.keyboard.press("Control+a");
    await player.press("3");
    await player.see("something is wrong");
    await player.seeOnGrid(".repeated", 16);
  }));

test("a long reason for a mistake comes only after a warning, and a short one at once", () =>
  asPlayer("desktop", "", async (player, page) => {
    await openWith(player, firstOf("direct-6x6"), "r1c6=2");
    await player.press("Hint");
    await player.press("Why?");
    await player.see(/The reason takes \d+ steps/);
    assert.equal(await page.locator(".step").count(), 0);
    await player.press("Show it anyway");
    assert.ok((await page.locator(".step").count()) > 6);
    await player.write("Digit", "r1c6=5");
    await player.press("Hint");
    await player.press("Why?");
    await page.waitForSelector(".step");
  }));

test("a hint's picture keeps the player's colours, notes and selection, and shows no other cell's digit", () =>
  asPlayer("desktop", "", async (player, page) => {
    await player.paste(CLASSIC);
    await player.write("Corner", "r1c3=1");
    await player.write("Colour", "r9c1=4 r9c2=4");
    await player.climbToAnswer();
    await player.seeOnGrid(".placed", 1);
    await player.seeOnGrid("rect[class^=t]", 2);
    await player.seeOnGrid(".t3", 2);
    await player.seeOnGrid(".own-pencil", 1);
    const pencilled = await page
      .locator(".board .pencil")
      .evaluateAll((all) => all.map((each) => ["x", "y"].map((axis) => Math.floor(each.getAttribute(axis) / 60)).join()));
    assert.ok(pencilled.every((cell) => pencilled.indexOf(cell) !== pencilled.lastIndexOf(cell)));
    assert.deepEqual(await player.selection(), ["r9c2"]);
    await page.keyboard.press("Escape");
    await player.seeOnGrid(".placed", 0);
    assert.equal(await page.locator(".hint").textContent(), "");
    assert.deepEqual(await player.selection(), ["r9c2"]);
    await page.keyboard.press("Escape");
    assert.deepEqual(await player.selection(), []);
  }));

test("Remove wrong marks takes the colour only from the cell that does not belong", () =>
  asPlayer("desktop", "", async (player, page) => {
    await player.paste(SMALL);
    await player.write("Colour", "r2c1=1 r2c2=1 r2c3=1");
    await player.press("Hint");
    await player.press("Remove wrong marks");
    await player.seeOnGrid(".t0", 2);
    const columns = await page.locator(".board .t0").evaluateAll((all) => all.map((each) => each.getAttribute("x")));
    assert.deepEqual(columns.sort(), ["120", "60"]);
  }));

test("a mark is drawn and erased before the engine can have replied", () =>
  asPlayer("desktop", "", async (player, page) => {
    const countAfter = (keys, shape) =>
      page.evaluate(
        ([events, selector]) => {
          for (const event of events) document.body.dispatchEvent(new KeyboardEvent("keydown", { ...event, bubbles: true }));
          return document.querySelectorAll(`.board ${selector}`).length;
        },
        [keys, shape],
      );
    const [three, right] = [{ key: "3", code: "Digit3" }, { key: "ArrowRight", shiftKey: true }];
    await player.paste(SMALL);
    await player.tap("r1c1");
    assert.equal(await countAfter([three], ".digit"), 1);
    assert.equal(await countAfter([three], ".digit"), 0);
    assert.equal(await countAfter([{ key: "c" }, three], ".own-pencil"), 1);
    assert.equal(await countAfter([{ key: "v" }, three], ".t2"), 1);
    assert.equal(await countAfter([{ key: "b" }, right], ".own-border"), 1);
    const edge = ".border[d='M60 0L60 60']";
    await player.seeOnGrid(edge, 1);
    assert.equal(await countAfter([right], `:is(.own-border, ${edge})`), 0);
    await player.follow("Set");
    await player.see("Place a clue");
    await player.tap("r1c1");
    assert.equal(await countAfter([right], ".arrow"), 1);
    assert.equal(await countAfter([{ key: "v" }, three], ".score"), 1);
  }));

test("a link opens at once with its remark, and a repeated given is named", () =>
  asPlayer("phone", "", async (player) => {
    await player.paste(String(execFileSync(process.env.DUELDOKU, ["convert", "--to", "sudokupad", "-"], { input: SMALL })));
    await player.seeOnGrid(".arrow", 3);
    await player.see(/^Read as duelling-regions/);
    await player.follow("Other puzzles");
    await player.paste(`535${CLASSIC.slice(3)}`);
    await player.see("the givens in r1c1 and r1c3 repeat a digit");
    await player.seeOnGrid(".given.repeated", 2);
  }));

test("pencil marks can be taken as clues, and the choice is in view", () =>
  asPlayer("phone", "", async (player, page) => {
    await player.paste(readFileSync("tests/data/candidates-only.txt", "utf8"));
    const offer = page.getByRole("button", { name: "Take the marks as clues" });
    const { y, height } = await offer.boundingBox();
    assert.ok(y >= 0 && y + height <= page.viewportSize().height);
    await offer.tap();
    await page.waitForSelector(".board .pencil");
    await player.seeOnGrid(".own-pencil", 0);
    await player.press("Hint");
    await player.see("Hint 1 of 4");
  }));

test("the German page says in German why a text cannot be read", () =>
  asPlayer(
    "phone",
    "",
    async (player) => {
      await player.paste("rules: chaos\nsize: 4\narows: r1c1>r1c2");
      await player.see('Zeile 3: den Schlüssel "arows" gibt es nicht; meinst du "arrows"?');
    },
    "de",
  ));

test("a double click selects alike cells, givens too, and the arrow keys work from a tool's button", () =>
  asPlayer("desktop", "", async (player, page) => {
    await player.paste(CLASSIC);
    await player.write("Digit", "r3c7=5");
    const { x, y } = await player.pointAt(1, 1);
    await page.mouse.dblclick(x, y);
    assert.deepEqual(await player.selection(), ["r1c1", "r2c6", "r3c7", "r8c9"]);
    await player.tap("r1c1");
    await page.getByRole("button", { name: "Centre" }).press("Enter");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await player.selection(), ["r1c2"]);
  }));

test("Back returns to the list, and Play resumes the last puzzle", () =>
  asPlayer("phone", "", async (player, page) => {
    await player.paste(SMALL);
    await player.seeOnGrid(".arrow", 3);
    await page.goBack();
    await player.see("Pick a puzzle");
    await player.follow("Play");
    await player.seeOnGrid(".arrow", 3);
    await page.goBack();
    await player.see("Pick a puzzle");
  }));

for (const screen of ["desktop", "phone"]) {
  test(`${screen}: a border drag leaves only the edges that it ran along`, () =>
    asPlayer(screen, "", async (player) => {
      await player.paste(firstOf("direct-6x6"));
      await player.press("Border");
      await player.drag([2, 2.3], [2, 3], [2, 4]);
      await player.drag([4.5, 1.5], [4.5, 1.8]);
      await player.drag([5.5, 3.5], [5.5, 4.5], [5.5, 5.2], [5.5, 4.5]);
      await player.seeOnGrid(".own-border[d='M240 300L180 300']", 1);
      await player.seeOnGrid(".own-border", 1);
      await player.press("Undo");
      await player.seeOnGrid(".own-border", 0);
    }));
}

test("Explain from here takes the player's marks and colour joins along", () =>
  asPlayer("desktop", "", async (player, page) => {
    await player.paste(SMALL);
    await player.write("Digit", "r1c1=3");
    await player.write("Colour", "r1c2=2 r1c3=2 r1c4=2");
    await player.follow("Explain from here");
    await page.waitForURL(/#\/explain\?puzzle=[^&]*&from=marks/);
    assert.match(decodeURIComponent(page.url()), /scores: .*\nmarks: r1c3~r1c4 r1c1=3\n/);
  }));

for (const [screen, leastCell, leastType] of [
  ["phone", 36, 10],
  ["sideways", 36, 10],
  ["narrow", 32, 8.5],
]) {
  test(`${screen}: in German a 9×9 is legible, and its controls are whole, in view and a finger wide`, () =>
    asPlayer(
      screen,
      "",
      async (player, page) => {
        await player.paste(firstOf("direct-9x9"));
        await player.write("Ecke", "r1c1=1");
        await player.write("Mitte", "r1c1=2");
        const seen = await page.evaluate(() => {
          const scale = document.querySelector(".board svg").getScreenCTM().a;
          const small = [...document.querySelectorAll(".board :is(.score, .own-pencil)")];
          const controls = [...document.querySelectorAll(".controls button")].map((button) => {
            const range = document.createRange();
            range.selectNodeContents(button);
            const { bottom, right, width } = button.getBoundingClientRect();
            const whole = range.getClientRects().length === 1 && range.getBoundingClientRect().width < width;
            return whole && width >= 34 && bottom + scrollY <= innerHeight && right <= innerWidth ? "" : button.textContent;
          });
          const type = Math.min(...small.map((each) => parseFloat(getComputedStyle(each).fontSize))) * scale;
          return { cell: 60 * scale, type, amiss: controls.filter(Boolean) };
        });
        assert.deepEqual(seen.amiss, []);
        assert.ok(seen.cell >= leastCell && seen.type >= leastType, JSON.stringify(seen));
        await player.findsPageSound();
      },
      "de",
    ));
}

test("an exercise takes a join made with colours, and says why a wrong answer fails", () =>
  asPlayer("desktop", "#/learn/one-way-out/1", async (player, page) => {
    await player.climbToAnswer();
    const pairs = async () => page.locator(".board .own-join").evaluateAll((all) => all.map((each) => each.getAttribute("d")));
    const before = await pairs();
    await player.press("Mark it for me");
    const [x1, y1, x2, y2] = (await pairs()).find((path) => !before.includes(path)).match(/\d+/g);
    const [a, b] = [[y1, x1], [y2, x2]].map(([y, x]) => `r${Math.ceil(y / 60)}c${Math.ceil(x / 60)}`);
    await player.press("Undo");
    await player.press("Border");
    await player.tap(`${a} ${b}`);
    await player.press("Check");
    await player.see("Not quite");
    await page.waitForSelector(".hint .step");
    await player.findsPageSound();
    await player.press("Remove wrong marks");
    await player.write("Colour", `${a}=1 ${b}=1`);
    await player.press("Check");
    await player.see("Right!");
  }));

test("a wrong choice in an exercise is followed to its contradiction", () =>
  asPlayer("phone", "#/learn/no-tie/1", async (player, page) => {
    await page.waitForSelector(".choices");
    let refuted = 0;
    const choices = await page.locator(".choices button").all();
    for (const choice of choices) {
      await choice.click();
      if ((await page.locator(".verdict > p").first().textContent()) === "Right!") continue;
      await player.see(/as the solution shows: r\dc\d/);
      await player.see(/Suppose that it were true|The reason takes/);
      refuted += 1;
    }
    assert.equal(refuted, choices.length - 1);
  }));
