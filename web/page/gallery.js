// Puzzles as pictures, each a link to its walkthrough.
import { fill, make, picture } from "./dom.js";
import { ask, say } from "./engine.js";
import { addressOf } from "./explain-address.js";
import { shownTitle } from "./shelf.js";

/** @import {Preview} from "./explain-types.js" */

const MOST_STARS = 5;

/** By the puzzle's text. @type {Map<string, number>} */
const rated = new Map();

/** @param {number} stars */
export const starsOf = (stars) =>
  make(
    "span",
    { class: "stars", role: "img", "aria-label": say("explain.stars", { stars }) },
    "★".repeat(stars) + "☆".repeat(MOST_STARS - stars),
  );

/** @param {{title: string}} puzzle */
export const nameOf = ({ title }) => shownTitle(title);

/** @param {Preview} puzzle @param {string} href */
function tileOf(puzzle, href) {
  const drawing = picture(puzzle.svg);
  drawing.setAttribute("aria-hidden", "true");
  return make(
    "a",
    { class: "tile", href },
    drawing,
    make("b", {}, nameOf(puzzle)),
    make("span", {}, puzzle.byline),
  );
}

/** @param {Preview[]} puzzles @param {(text: string) => string} addressFor */
export const tilesOf = (puzzles, addressFor = (puzzle) => addressOf({ puzzle })) =>
  make("div", { class: "tiles" }, ...puzzles.map((puzzle) => tileOf(puzzle, addressFor(puzzle.text))));

/** The showcase, which fills in when the engine has drawn it. @param {AbortSignal} lifetime @param {(text: string) => string} [addressFor] */
export function showcaseOf(lifetime, addressFor) {
  const section = make("section", { class: "picked" });
  void ask("showcase", {}, lifetime).then(({ puzzles }) =>
    fill(section, make("h2", {}, say("showcase")), make("p", {}, say("showcase.what")), tilesOf(puzzles, addressFor)),
  );
  return section;
}

/** The stars follow one by one, as each puzzle is rated. @param {Preview[]} puzzles @param {AbortSignal} lifetime */
export function galleryOf(puzzles, lifetime) {
  const tiles = tilesOf(puzzles);
  const places = [...tiles.children].map((tile) => tile.appendChild(make("span", { class: "grade" })));
  void (async () => {
    for (const [index, { text }] of puzzles.entries()) {
      const stars = rated.get(text) ?? (await ask("stars", { puzzle: text }, lifetime)).stars;
      rated.set(text, stars);
      fill(places[index], starsOf(stars));
    }
  })();
  return tiles;
}
