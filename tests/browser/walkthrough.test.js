// Steps through an HTML walkthrough as a reader does, at desktop and phone widths.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { SCREENS, seriousFindings, useBrowser } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "dueldoku-"));
const file = join(folder, "walk.html");
const open = useBrowser();

before(() => execFileSync(process.env.DUELDOKU, ["solve", "--format", "html", "--puzzle", "2", "-o", file, "corpus/tricky-6x6.duel"]));
after(() => rmSync(folder, { recursive: true }));

const withPage = (viewport, check, hash = "") => open(pathToFileURL(file).href + hash, { viewport }, check);
const currentStep = (page) => page.locator(".step[aria-current]").getAttribute("id");

for (const [name, viewport] of Object.entries(SCREENS)) {
  test(`${name}: buttons, keys and the slider step to the solution, which is hidden until then`, () =>
    withPage(viewport, async (page) => {
      assert.equal(await page.locator("#end").isVisible(), false);
      await page.click("#next");
      await page.keyboard.press("ArrowRight");
      assert.equal(await currentStep(page), "step-2");
      await page.click("#previous");
      assert.equal(await currentStep(page), "step-1");

      const count = await page.locator(".step").count();
      for (let index = 2; index < count; index += 1) await page.keyboard.press("ArrowRight");
      assert.equal(await currentStep(page), "end");
      assert.equal(await page.locator("#end").isVisible(), true);
      assert.equal(await page.locator("#board .digit, #board .given").count(), 36);

      await page.locator("#slider").fill("1");
      assert.equal(await currentStep(page), "step-1");
    }));

  test(`${name}: the grid and the current step are both in view`, () =>
    withPage(viewport, async (page) => {
      await page.locator("#slider").fill("40");
      const grid = await page.locator("#board svg").boundingBox();
      const step = await page.locator(".step[aria-current]").boundingBox();
      for (const box of [grid, step]) assert.ok(box.y >= 0 && box.y + box.height <= viewport.height);
      assert.ok(step.x >= grid.x + grid.width || step.y >= grid.y + grid.height);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }));

  test(`${name}: axe-core finds nothing serious`, () =>
    withPage(viewport, async (page) => {
      assert.deepEqual(await seriousFindings(page), []);
      await page.locator("#slider").fill("40");
      assert.deepEqual(await seriousFindings(page), []);
    }));
}

test("a link opens its step, and why? leads to the step that proved a premise", () =>
  withPage(
    SCREENS.desktop,
    async (page) => {
      assert.equal(await currentStep(page), "step-50");
      const why = page.locator(".because a").first();
      const target = await why.getAttribute("href");
      await why.click();
      await page.waitForSelector(`[id="${target.slice(1)}"][aria-current]`);
      await page.goBack();
      await page.waitForSelector("#step-50[aria-current]");
    },
    "#step-50",
  ));

test("pointing at a cell's name lights it", () =>
  withPage(SCREENS.desktop, async (page) => {
    const name = page.locator("#step-1 .cell").first();
    await name.hover();
    const column = Number((await name.textContent()).split("c")[1]);
    assert.equal(await page.locator("#board .lit").getAttribute("x"), String((column - 1) * 60));
  }));

test("a what-if unfolds on a marked copy of the grid", () =>
  withPage(SCREENS.desktop, async (page) => {
    const inner = page.locator(".case .step").first();
    assert.equal(await inner.isVisible(), false);
    await page.goto(`${page.url()}#${await inner.getAttribute("id")}`);
    await inner.waitFor();
    assert.equal(await page.locator("#board .what-if").count(), 1);
  }));

test("in print there is a diagram for each phase, and no controls", () =>
  withPage(SCREENS.desktop, async (page) => {
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assert.equal(await page.locator("figure svg:visible").count(), (await page.locator("h2").count()) + 1);
    assert.equal(await page.locator("#board").isVisible(), false);
  }));
