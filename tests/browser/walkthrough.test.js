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
const open = useBrowser();
const fileAt = (detail) => join(folder, `${detail}.html`);

before(() => {
  for (const detail of ["brief", "normal", "full"]) {
    const options = ["--format", "html", "--detail", detail, "--puzzle", "2", "-o", fileAt(detail)];
    execFileSync(process.env.DUELDOKU, ["solve", ...options, "corpus/tricky-6x6.duel"]);
  }
});
after(() => rmSync(folder, { recursive: true }));

const withPage = (viewport, check, hash = "", detail = "normal") =>
  open(pathToFileURL(fileAt(detail)).href + hash, { viewport }, check);
const currentStep = (page) => page.locator(".step[aria-current]").getAttribute("id");
const openIdeas = (page) => page.locator(".idea[open]").evaluateAll((ideas) => ideas.map((idea) => idea.id));
const reached = (page, id) => page.waitForSelector(`[id="${id}"][aria-current]`);

async function visit(page, id) {
  await page.goto(new URL(`#${id}`, page.url()).href);
  await reached(page, id);
}

/** A step inside a what-if with a premise whose link matches, and that link's address. */
const innerStepCiting = (page, pattern) =>
  page.locator(".case .line .step").evaluateAll((steps, source) => {
    for (const step of steps) {
      const links = [...(step.nextElementSibling?.content?.querySelectorAll("a") ?? [])];
      const link = links.find((each) => new RegExp(source).test(each.getAttribute("href")));
      if (link) return [step.id, link.getAttribute("href")];
    }
    return [];
  }, pattern.source);

for (const [name, viewport] of Object.entries(SCREENS)) {
  test(`${name}: buttons, keys and the slider step to the solution, which is hidden until then`, () =>
    withPage(viewport, async (page) => {
      assert.equal(await page.locator("#end").isVisible(), false);
      await page.click("#next");
      const first = await currentStep(page);
      await page.keyboard.press("ArrowRight");
      assert.notEqual(await currentStep(page), first);
      await page.click("#previous");
      assert.equal(await currentStep(page), first);

      await page.keyboard.press("End");
      assert.equal(await currentStep(page), "end");
      assert.equal(await page.locator("#end").isVisible(), true);
      assert.equal(await page.locator("#board .digit, #board .given").count(), 36);

      await page.locator("#slider").fill("1");
      assert.equal(await currentStep(page), first);
    }));

  test(`${name}: the grid and the current step are both in view, and a long step from its start`, () =>
    withPage(viewport, async (page) => {
      for (let index = 30; index <= 50; ++index) {
        await page.locator("#slider").fill(String(index));
        const grid = await page.locator("#board svg").boundingBox();
        const step = await page.locator(".step[aria-current]").boundingBox();
        const board = await page.locator("#board").boundingBox();
        // Only a step that starts right under the board may run off the screen.
        const gap = step.y - (board.y + board.height);
        const fillsRoom = gap >= 0 && gap < 20;
        assert.ok(grid.y >= 0 && grid.y + grid.height <= viewport.height, `grid at ${index}`);
        assert.ok(step.y >= 0 && (step.y + step.height <= viewport.height || fillsRoom), `step at ${index}`);
        assert.ok(step.x >= grid.x + grid.width || step.y >= grid.y + grid.height, `overlap at ${index}`);
      }
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }));

  test(`${name}: axe-core finds nothing serious`, () =>
    withPage(viewport, async (page) => {
      assert.deepEqual(await seriousFindings(page), []);
      await page.locator("#slider").fill("40");
      assert.deepEqual(await seriousFindings(page), []);
      await visit(page, await page.locator(".case .line .step").last().getAttribute("id"));
      await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      assert.deepEqual(await seriousFindings(page), []);
    }));

  test(`${name}: the key opens beside the grid`, () =>
    withPage(viewport, async (page) => {
      await page.locator("#slider").fill("40");
      await page.click("#show-key");
      const grid = await page.locator("#board svg").boundingBox();
      const key = await page.locator("#key").boundingBox();
      assert.ok(key.x >= grid.x + grid.width || key.y >= grid.y + grid.height);
      assert.deepEqual(await seriousFindings(page), []);
      await page.keyboard.press("Escape");
      assert.equal(await page.locator("#key").isVisible(), false);
    }));

  test(`${name}: a closed idea shows its result, and opens into its steps`, () =>
    withPage(viewport, async (page) => {
      assert.deepEqual(await openIdeas(page), ["idea-1"]);
      const step = page.locator("#idea-3 > .line .step").first();
      assert.equal(await page.locator("#idea-3 > summary span").isVisible(), true);
      assert.equal(await step.isVisible(), false);
      await page.click("#idea-3 > summary");
      assert.equal(await step.isVisible(), true);
      assert.equal(await page.locator("#idea-3 .step[aria-current]").count(), 1);
      await page.click("#idea-3 > summary");
      assert.equal(await step.isVisible(), false);
    }));
}

for (const detail of ["brief", "normal", "full"]) {
  test(`${detail}: Next reaches every step in the order of the solve, and opens what hides it`, () =>
    withPage(
      SCREENS.desktop,
      async (page) => {
        const seen = await page.locator(".step").evaluateAll((steps) =>
          steps.map(() => {
            const step = document.querySelector(".step[aria-current]");
            const id = step.checkVisibility() ? step.id : "hidden";
            document.getElementById("next").click();
            return id;
          }),
        );
        assert.equal(new Set(seen).size, seen.length);
        assert.ok(!seen.includes("hidden") && seen.at(-1) === "end");
        const numbers = seen.filter((id) => /^step-\d+$/.test(id)).map((id) => Number(id.slice("step-".length)));
        assert.ok(numbers.every((number, index) => number === index + 1));
        assert.equal(numbers.length === 0, detail === "brief");
      },
      "",
      detail,
    ));
}

test("the idea that the address names is the one that starts open", () =>
  withPage(SCREENS.desktop, async (page) => assert.deepEqual(await openIdeas(page), ["idea-2"]), "#idea-2"));

test("a detail is closed, and opens from the step that uses it", () =>
  withPage(SCREENS.desktop, async (page) => {
    const fold = page.locator(".idea > .line > div > .under").first();
    await visit(page, await fold.locator("xpath=preceding-sibling::p[1]").locator(".step").last().getAttribute("id"));
    const detail = fold.locator(".step").first();
    assert.equal(await detail.isVisible(), false);
    await fold.locator("summary").first().click();
    assert.equal(await detail.isVisible(), true);
  }));

for (const [origin, pattern] of Object.entries({ "a step of the main path": /^#step-\d+$/, "its case": /^#case-/ })) {
  test(`a premise inside a what-if leads to ${origin}, and Back returns`, () =>
    withPage(SCREENS.desktop, async (page) => {
      const [inner, address] = await innerStepCiting(page, pattern);
      assert.notEqual(address, `#step-${parseInt(inner.slice("step-".length))}`);
      await visit(page, inner);
      const link = page.locator(`.because a[href="${address}"]`).first();
      if (!(await link.isVisible())) await page.click(".because summary");
      await link.click();
      await reached(page, address.slice(1));
      await page.goBack();
      await reached(page, inner);
    }));
}

test("a cell's name in a sentence leads to the step that gave its figure", () =>
  withPage(SCREENS.desktop, async (page) => {
    const step = page.locator(".step:has(a)").first();
    await visit(page, await step.getAttribute("id"));
    const link = step.locator("a").first();
    await link.click();
    await reached(page, (await link.getAttribute("href")).slice(1));
  }));

test("pointing at a cell's name lights it", () =>
  withPage(SCREENS.desktop, async (page) => {
    const name = page.locator("#idea-1 .cell:visible").first();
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

test("in print there is every step, a diagram for each idea, the key, and no controls", () =>
  withPage(SCREENS.desktop, async (page) => {
    await page.click("#show-key");
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assert.equal(await page.locator("figure svg:visible").count(), await page.locator(".idea").count());
    assert.equal(await page.locator(".step:visible").count(), await page.locator(".step").count());
    assert.equal(await page.locator("#key li").first().isVisible(), true);
    assert.equal(await page.locator("#key:popover-open").count(), 0);
    assert.equal(await page.locator("#board").isVisible(), false);
  }));
