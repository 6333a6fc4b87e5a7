// The site in Firefox and WebKit, which Playwright cannot drive as Debian builds them.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";

import { By, error, Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { explaining, native, puzzlesOf } from "../reader.js";
import { hostSite } from "../support.js";

/** WebKit compiles the engine function by function, on a thread that a busy machine starves. */
const PATIENCE = 180_000;
const BROWSERS = {
  Firefox: { program: process.env.GECKODRIVER, wishes: { "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKit: { program: "WebKitWebDriver", wishes: {} },
};
const [SMALL, TRICKY] = [puzzlesOf("direct-4x4")[0], puzzlesOf("tricky-6x6")[1]];

async function start({ program, wishes }, context) {
  const port = await findFreePort("127.0.0.1");
  const service = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  await once(service, "spawn");
  let driver;
  context.after(() => Promise.resolve(driver?.quit()).finally(() => service.kill()));
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, PATIENCE);
  driver = WebDriver.createSession(new Executor(new HttpClient(address)), wishes);
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  return driver;
}

class Visitor {
  constructor(driver) {
    this.driver = driver;
  }

  /** Repeats an attempt until it yields something. The page may redraw an element just after it was found. */
  keepTrying(attempt, what) {
    const unlessRedrawn = (failure) => {
      if (!(failure instanceof error.StaleElementReferenceError)) throw failure;
    };
    return this.driver.wait(() => attempt().catch(unlessRedrawn), PATIENCE, what);
  }

  /** Waits for an element with these words, in the page or in its walkthrough. */
  find(selector, words = "") {
    const look = (wanted, text) =>
      [document, document.querySelector(".reader")?.shadowRoot]
        .flatMap((root) => [...(root?.querySelectorAll(wanted) ?? [])])
        .find((element) => element.textContent.includes(text));
    return this.keepTrying(() => this.driver.executeScript(look, selector, words), `${selector} ${words}`);
  }

  press(words, selector = "button, a") {
    return this.keepTrying(async () => {
      const element = await this.find(selector, words);
      await this.driver.executeScript((target) => target.scrollIntoView({ block: "center" }), element);
      await this.driver.actions().click(element).perform();
      return true;
    }, `pressing ${words}`);
  }

  /** Clicks a place on the grid. The centre of r1c1 is (1, 1). */
  async clickGrid(row, column) {
    await this.find(".board svg");
    const pointAt = (x, y) => new DOMPoint(x, y).matrixTransform(document.querySelector(".board svg").getScreenCTM()).toJSON();
    const { x, y } = await this.driver.executeScript(pointAt, (column - 0.5) * 60, (row - 0.5) * 60);
    await this.driver.actions().move({ x: Math.round(x), y: Math.round(y) }).click().perform();
  }

  /** The JSON file that Save would hand to the browser. */
  async savedJson() {
    await this.driver.executeScript(() => {
      window.saved = new Promise((resolve) => (URL.createObjectURL = (blob) => (resolve(blob.text()), "")));
      HTMLAnchorElement.prototype.click = () => {};
    });
    await this.press("Save");
    await this.press("JSON");
    return this.driver.executeScript(() => window.saved);
  }
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name}: explain, edit, play, learn and set, and then explain offline`, async (context) => {
    const host = await hostSite();
    context.after(host.stop);
    const driver = await start(browser, context);
    const visitor = new Visitor(driver);

    await driver.get(host.address);
    await visitor.find(".step[aria-current]");
    await visitor.find(".tile .stars");
    // WebKit's driver types nothing for a line feed.
    await driver.findElement(By.css(".intake textarea")).sendKeys(SMALL.replaceAll("\n", Key.RETURN));
    await visitor.press("Explain it");
    await visitor.find("#edit");
    await visitor.press("Next");
    await visitor.find("#look-1[aria-current]");
    await visitor.press("Edit");
    await (await visitor.find("dialog textarea")).sendKeys(Key.END, ", retitled");
    await visitor.press("Done");
    await visitor.find("h2", ", retitled");
    await driver.navigate().refresh();
    await visitor.find("h2", ", retitled");

    await visitor.press("Play it");
    await visitor.clickGrid(1, 1);
    await visitor.press("2", ".keypad button");
    await visitor.find(".board .digit", "2");
    await visitor.press("Hint");
    await visitor.find(".hint p");
    await driver.get(`${host.address}#/learn/naked-single`);
    await visitor.find(".example svg");
    await visitor.press("Set", "header a");
    await visitor.clickGrid(2, 2.5);
    await visitor.find(".standing", "Ambiguous");

    await driver.executeScript(() => navigator.serviceWorker.ready.then(() => true));
    await host.stop();
    await driver.get(`${host.address}index.html?offline${explaining(TRICKY)}`);
    await visitor.find("#start[aria-current]");
    assert.equal(await visitor.savedJson(), native(TRICKY, "solve", "--format", "json"));
    assert.equal(await (await visitor.find("#trouble")).getText(), "");
  });
}
