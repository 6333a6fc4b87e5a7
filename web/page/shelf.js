// The lists of the user's own games and drafts, and the addresses that open them.
import { guardedButton } from "./confirm.js";
import { fill, make, picture } from "./dom.js";
import { ask, library, say } from "./engine.js";
import { fieldsOf } from "./marks.js";
import { forget, load } from "./storage.js";
import { drafts, games, lineOf, partsOf } from "./works.js";

/** @param {string} name */
export const gameAddress = (name) => `#/play/puzzle/${encodeURIComponent(name)}`;
/** @param {string} name */
export const draftAddress = (name) => `#/set/draft/${encodeURIComponent(name)}`;

/** The name in one of those addresses. @param {string[]} parts what follows its second word */
export function nameIn(parts) {
  try {
    return decodeURIComponent(parts.join("/"));
  } catch {
    throw new Error(say("address.damaged"));
  }
}

/** A reader calls a puzzle with no title by its line, which says nothing here. @param {string} title */
export const shownTitle = (title) => (/^(line \d+( \(\d+\))?)?$/.test(title) ? say("untitled") : title);

/** @param {{solved: boolean, marks: unknown[]}} game */
export const progressOf = ({ solved, marks }) => (solved ? say("solved-short") : marks.length > 0 && say("started"));

/**
 * @typedef {object} Item
 * @property {string} name
 * @property {number} changed
 * @property {string} title
 * @property {string} address
 * @property {string | false} progress
 * @property {object} fields of its picture
 * @property {() => void} remove
 */

/** @param {Item} item @param {() => void} onRemoved */
function entryOf({ name, changed, title, address, progress, remove }, onRemoved) {
  const size = lineOf(name, "size");
  const { number } = partsOf(name);
  const label = shownTitle(title) + (number > 1 ? ` (${number})` : "");
  const date = new Date(changed).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
  const facts = [`${size}×${size}`, say(`kind.${lineOf(name, "rules")}`), progress, changed > 0 && date];
  const words = make("div", {}, make("b", {}, label), make("span", {}, facts.filter(Boolean).join(" · ")));
  const removeIt = () => {
    remove();
    onRemoved();
  };
  return make(
    "li",
    {},
    make("a", { href: address }, make("div", { class: "thumb", "aria-hidden": "true" }), words),
    guardedButton(say("delete"), () => say("delete.ask", { title: label }), removeIt),
  );
}

/** @param {Item[]} items @param {() => void} onRemoved @param {AbortSignal} signal stops the drawing of its pictures */
function listOf(items, onRemoved, signal) {
  const list = make("ul", { class: "shelf" }, ...items.map((item) => entryOf(item, onRemoved)));
  void (async () => {
    for (const [index, thumb] of [...list.querySelectorAll(".thumb")].entries()) {
      // A work that cannot be drawn says why when it is opened.
      const drawn = await ask("draw", items[index].fields, signal).catch(() => undefined);
      if (drawn) fill(thumb, picture(drawn.svg));
    }
  })();
  return items.length > 0 && list;
}

/** @param {string} text */
export const inCourse = (text) => library.course.some((puzzle) => puzzle.text === text);

/** Lists a puzzle from now on, even with no marks. @param {string} name */
export function shelve(name) {
  if (name && !inCourse(name) && !games.has(name)) games.amend(name, {});
}

/** The name of the game that was opened last. The first release stored no other trace of one without marks. */
export function lastGame() {
  const { text } = load("playing", { text: "" });
  shelve(text);
  return text;
}

/** All games but those of today's course. @param {() => void} onRemoved @param {AbortSignal} signal */
export function gameList(onRemoved, signal) {
  const last = lastGame();
  const items = games
    .list()
    .filter(({ name }) => !inCourse(name))
    .map((game) => ({
      ...game,
      title: lineOf(game.name, "title"),
      address: gameAddress(game.name),
      progress: progressOf(game),
      fields: { puzzle: game.name, ...fieldsOf(new Map(game.marks), Number(lineOf(game.name, "size"))) },
      remove() {
        if (game.name === last) forget("playing");
        games.remove(game.name);
      },
    }));
  return listOf(items, onRemoved, signal);
}

/** Merely looking at a size left an empty draft in the first release. @param {typeof drafts.fresh} draft */
export const isBegun = ({ title, clues, solution, history }) =>
  Boolean(title) || clues.length + solution.length + Object.keys(history).length > 0;

/** @param {() => void} onRemoved @param {AbortSignal} signal */
export function draftList(onRemoved, signal) {
  const items = drafts
    .list()
    .filter(isBegun)
    .map((draft) => ({
      ...draft,
      address: draftAddress(draft.name),
      progress: say("clue-count", { count: draft.clues.length }),
      fields: { puzzle: draft.name, clues: fieldsOf(new Map(draft.clues), Number(lineOf(draft.name, "size"))).marks },
      remove: () => drafts.remove(draft.name),
    }));
  return listOf(items, onRemoved, signal);
}
