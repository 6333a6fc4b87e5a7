// Explain: choosing a puzzle, and showing the walkthrough that an address names.
import { guardedButton } from "./confirm.js";
import { fill, link, make, row } from "./dom.js";
import { ask, say } from "./engine.js";
import { addressOf, readAddress } from "./explain-address.js";
import { Version, deleteVersion, versions } from "./explain-edits.js";
import { findingsOf, inputBox } from "./explain-input.js";
import { WalkthroughView, headingOf } from "./explain-view.js";
import { walkthroughFor } from "./explain-work.js";
import { galleryOf, nameOf, showcaseOf } from "./gallery.js";
import { takeNotes } from "./paste.js";

/** @import {Child} from "./dom.js" */
/** @import {Address} from "./explain-address.js" */
/** @import {Preview} from "./explain-types.js" */

/** The walkthroughs that the user has edited or opened from a file. */
export function versionList() {
  const items = versions().map((version) => {
    const remove = () => {
      deleteVersion(version.edited);
      item.remove();
    };
    const day = new Date(version.changed).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
    const item = make(
      "li",
      {},
      make("div", {}, link(addressOf(version), nameOf(version)), make("span", { class: "help" }, day)),
      guardedButton(say("delete"), () => say("edit.delete-ask", { title: nameOf(version) }), remove),
    );
    return item;
  });
  return items.length > 0 && make("section", { class: "versions" }, make("h2", {}, say("edit.yours")), make("ul", {}, ...items));
}

/** @param {AbortSignal} lifetime @param {...Child} findings why an address shows no walkthrough */
async function chooseView(lifetime, ...findings) {
  const { puzzles } = await ask("gallery", {}, lifetime);
  return make(
    "div",
    { class: "reading" },
    make("h1", {}, say("explain.title")),
    ...findings,
    inputBox(lifetime),
    versionList(),
    make("h2", {}, say("explain.pick")),
    galleryOf(puzzles, lifetime),
    showcaseOf(lifetime),
  );
}

/** @param {...Child} children */
const remark = (...children) => make("p", { class: "remark" }, ...children);

/** What the reader should know before the walkthrough. @param {Address} address @param {Preview} preview */
function remarksOn({ puzzle, from = "", edited }, { marked }) {
  const own = versions().find((each) => each.puzzle === puzzle && each.from === from);
  const whole = link(addressOf({ puzzle }), say("explain.from-start"));
  const rest = link(addressOf({ puzzle, from: "marks" }), say("explain.from-marks"));
  return [
    edited && remark(say("edit.elsewhere")),
    own && remark(say("edit.exists"), " ", link(addressOf(own), say("edit.open"))),
    marked && (from ? remark(say("explain.marks-used"), " ", whole) : remark(say("explain.marks-aside"), " ", rest)),
  ];
}

/** @param {{text: string}[]} mistakes */
const mistakesView = (mistakes) => [
  make("p", { class: "bad" }, say("explain.wrong-marks")),
  make("ul", {}, ...mistakes.map(({ text }) => make("li", {}, text))),
  row(link("#/play", say("explain.back-to-play"), "button")),
];

/** @param {Address} address @param {string} puzzle @param {AbortSignal} lifetime */
async function walkthroughView(address, puzzle, lifetime) {
  const places = { heading: make("div", { class: "masthead" }), body: make("div") };
  const version = address.edited ? await Version.stored(address.edited) : undefined;
  if (version) {
    const rendered = await ask("render", { walkthrough: version.json }, lifetime);
    fill(places.heading, ...headingOf(rendered));
    // The view must be in the page before it can scroll to a step.
    setTimeout(() => new WalkthroughView(places, address, version, lifetime).show(rendered));
    return make("div", {}, places.heading, places.body);
  }

  const previews = await ask("preview", { text: puzzle }, lifetime);
  if (previews.puzzles.length !== 1 || previews.faults.length > 0) return chooseView(lifetime, ...findingsOf(previews, puzzle, lifetime));
  const [preview] = previews.puzzles;
  fill(places.heading, ...headingOf(preview));
  setTimeout(async () => {
    const reply = await walkthroughFor(places.body, preview, { puzzle, fromMarks: Boolean(address.from) }, lifetime);
    if ("mistakes" in reply) return fill(places.body, ...mistakesView(reply.mistakes));
    await new WalkthroughView(places, { ...address, edited: undefined }, undefined, lifetime).show(reply);
  });
  const remarks = [...takeNotes(), ...previews.notes.map((note) => remark(note)), ...remarksOn(address, preview)];
  return make("div", {}, places.heading, ...remarks, places.body);
}

/** @param {string[]} _rest @param {AbortSignal} lifetime */
export async function explainRoute(_rest, lifetime) {
  try {
    const address = readAddress(location.hash);
    if (address.puzzle) return await walkthroughView(address, address.puzzle, lifetime);
  } catch (error) {
    lifetime.throwIfAborted();
    return chooseView(lifetime, make("p", { class: "bad", role: "alert" }, /** @type {Error} */ (error).message));
  }
  return chooseView(lifetime);
}
