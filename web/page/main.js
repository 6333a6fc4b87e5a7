// The frame of the page, and which view each address shows.
import { complain, fill, link, make, menu } from "./dom.js";
import { Job, library, say, speak } from "./engine.js";
import { learnRoute } from "./learn.js";
import { playRoute } from "./play.js";
import { setRoute } from "./set.js";
import { load, save } from "./storage.js";

/** @type {Record<string, (rest: string[], lifetime: AbortSignal) => Node | Promise<Node>>} */
const ROUTES = { play: playRoute, learn: learnRoute, set: setRoute };
const USES = Object.keys(ROUTES);
const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const viewing = new Job(new AbortController().signal);

/** @param {string} use */
function drawHeader(use) {
  const links = USES.map((each) => link(`#/${each}`, say(each)));
  links[USES.indexOf(use)].setAttribute("aria-current", "page");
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
  fill(header, make("span", { class: "name" }, "dueldoku"), make("nav", {}, ...links), languages);
}

async function show() {
  const [, asked, ...rest] = location.hash.split("/");
  const use = USES.includes(asked) ? asked : USES[0];
  const lifetime = viewing.restart();
  complain("");
  drawHeader(use);
  fill(main, make("p", { class: "waiting" }, say("thinking")));
  try {
    const view = await ROUTES[use](rest, lifetime);
    if (!lifetime.aborted) fill(main, view);
  } catch (error) {
    if (!lifetime.aborted) fill(main, link("#/play/pick", say("other-puzzle")));
    throw error;
  }
  document.title = `${main.querySelector("h1")?.textContent} · dueldoku`;
  scrollTo(0, 0);
}

// Work that an edit has cancelled is no trouble; any other failure is shown.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason?.name !== "AbortError") complain(event.reason?.message ?? String(event.reason), true);
});
addEventListener("hashchange", show);
addEventListener("pagehide", () => viewing.cancel());
addEventListener("pageshow", (event) => event.persisted && show());
void speak([load("language", { code: "" }).code, ...navigator.languages.map((tag) => tag.split("-")[0])]).then(show);
