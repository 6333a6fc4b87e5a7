// The frame of the page, and which view each address shows.
import { watchLongWork } from "./busy.js";
import { complain, fill, link, make, menu } from "./dom.js";
import { Job, library, say, speak } from "./engine.js";
import { explainRoute } from "./explain.js";
import { homeRoute } from "./home.js";
import { learnRoute } from "./learn.js";
import { playRoute } from "./play.js";
import { setRoute } from "./set.js";
import { load, save } from "./storage.js";

/** @type {Record<string, (rest: string[], lifetime: AbortSignal) => Node | Promise<Node>>} */
const ROUTES = { explain: explainRoute, play: playRoute, learn: learnRoute, set: setRoute };
const USES = Object.keys(ROUTES);
const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const viewing = new Job(new AbortController().signal);

/** @param {string | undefined} use none on the home screen */
function drawHeader(use) {
  const icon = make("img", { src: new URL("icon.svg", import.meta.url).href, alt: "" });
  const home = make("a", { href: "#/", class: "brand", "aria-label": "dueldoku" }, icon, make("span", {}, "dueldoku"));
  const links = USES.map((each) => link(`#/${each}`, say(each)));
  (use ? links[USES.indexOf(use)] : home).setAttribute("aria-current", "page");
  const ownName = (/** @type {string} */ code) => new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  const languages = menu(
    library.languages.map((code) => [code, ownName(code)]),
    document.documentElement.lang,
    async (code) => {
      save("language", { code });
      await speak([code]);
      await show();
    },
  );
  languages.setAttribute("aria-label", say("language"));
  const code = make("span", { "aria-hidden": "true" }, document.documentElement.lang.toUpperCase());
  fill(header, home, make("nav", {}, ...links), make("div", { class: "languages" }, code, languages));
}

async function show() {
  const [, asked = "", ...rest] = location.hash.split("/");
  const use = USES.find((each) => each === asked.split("?")[0]);
  const lifetime = viewing.restart();
  complain("");
  drawHeader(use);
  fill(main, make("p", { class: "waiting" }, say("thinking")));
  try {
    const view = await (use ? ROUTES[use] : homeRoute)(rest, lifetime);
    if (lifetime.aborted) return;
    fill(main, view);
  } catch (error) {
    if (!lifetime.aborted) fill(main, link(use === "explain" ? "#/explain" : "#/play/pick", say("other-puzzle")));
    throw error;
  }
  document.title = `${main.querySelector("h1")?.textContent} · dueldoku`;
  scrollTo(0, 0);
}

async function start() {
  try {
    await speak([load("language", { code: "" }).code, ...navigator.languages.map((tag) => tag.split("-")[0])]);
  } catch {
    return document.getElementById("starting")?.classList.add("failed");
  }
  addEventListener("hashchange", show);
  addEventListener("pageshow", (event) => event.persisted && show());
  watchLongWork();
  await show();
}

// Work that an edit has cancelled is no trouble; any other failure is shown.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason?.name !== "AbortError") complain(event.reason?.message ?? String(event.reason), true);
});
addEventListener("pagehide", () => viewing.cancel());
void start();
