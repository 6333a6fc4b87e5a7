// The home screen: what dueldoku does, shown on a finished example, and where to start.
import { fill, link, make, row } from "./dom.js";
import { ask, say } from "./engine.js";
import { addressOf } from "./explain-address.js";
import { inputBox } from "./explain-input.js";
import { readerOf } from "./explain-reader.js";
import { versionList } from "./explain.js";
import { galleryOf, starsOf } from "./gallery.js";

/** @import {Preview} from "./explain-types.js" */

const OTHER_USES = { play: "#/play/pick", learn: "#/learn", set: "#/set" };

/**
 * The step to show first: an early one that compares two runs, once the grid has some colour.
 * @param {{steps: {under?: number, witness?: {role: string}[]}[]}} walk
 */
function openingStepOf({ steps }) {
  const duel = steps.findIndex(
    ({ under, witness = [] }, index) => index > steps.length / 8 && !under && witness.some(({ role }) => role === "other-run"),
  );
  return `step-${Math.max(duel, 0) + 1}`;
}

/** @param {HTMLElement} place @param {Preview} puzzle @param {AbortSignal} lifetime */
async function showSample(place, puzzle, lifetime) {
  const rendered = await ask("explain", { puzzle: puzzle.text }, lifetime);
  if ("mistakes" in rendered) return;
  const walk = JSON.parse(rendered.walkthrough);
  const { element, start } = await readerOf(rendered, "sample");
  const length = say("home.length", { ideas: walk.ideas.length, steps: walk.steps.length });
  fill(
    place,
    make("h2", {}, say("home.example", { title: puzzle.title })),
    make("p", { class: "help" }, starsOf(walk.stars), " ", length),
    element,
    row(link(addressOf({ puzzle: puzzle.text }), say("home.whole"), "button")),
  );
  start({ start: openingStepOf(walk), onStep: () => {}, keys: element, scrolls: false, signal: lifetime });
}

/** @param {string[]} _rest @param {AbortSignal} lifetime */
export async function homeRoute(_rest, lifetime) {
  const [example, ...others] = (await ask("gallery", {}, lifetime)).puzzles;
  const sample = make("section", { class: "showcase" });
  void showSample(sample, example, lifetime);
  const uses = Object.entries(OTHER_USES).map(([use, href]) =>
    make("a", { class: "use", href }, make("b", {}, say(`home.${use}`)), make("span", {}, say(`home.${use}.more`))),
  );
  return make(
    "div",
    { class: "home" },
    make(
      "div",
      { class: "hero" },
      make("div", { class: "pitch" }, make("h1", {}, say("home.title")), make("p", {}, say("home.pitch"), " ", link("#/learn/rules", say("read-rules")))),
      sample,
      inputBox(lifetime),
    ),
    versionList(),
    make("h2", {}, say("explain.pick")),
    galleryOf(others, lifetime),
    make("h2", {}, say("home.more")),
    make("div", { class: "uses" }, ...uses),
    make("p", { class: "help" }, say("home.private")),
  );
}
