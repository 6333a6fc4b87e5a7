// Play: picking a puzzle, and solving it.
import { Desk } from "./desk.js";
import { button, fill, fold, link, make, row } from "./dom.js";
import { ask, lessonNamed, library, say } from "./engine.js";
import { Ladder } from "./ladder.js";
import { Marks, addFacts } from "./marks.js";
import { pasteBox, titleOf } from "./paste.js";
import { load, save } from "./storage.js";
import { playersTools } from "./tools.js";

/** @import {Puzzle} from "./types.js" */

/** @param {Puzzle} puzzle */
const gameOf = (puzzle) =>
  load(`game:${puzzle.text}`, { marks: /** @type {[string, string][]} */ ([]), solved: false });

/** Makes it the puzzle in play. Marks that come with it are added to those saved. @param {Puzzle} puzzle */
export function play(puzzle) {
  const game = gameOf(puzzle);
  if (puzzle.marks.length > 0)
    save(`game:${puzzle.text}`, { ...game, marks: [...addFacts(new Map(game.marks), puzzle.marks, puzzle.size)] });
  save("playing", { text: puzzle.text });
  chosen = puzzle.text;
  if (location.hash === "#/play") dispatchEvent(new Event("hashchange"));
  location.hash = "#/play";
}

/** Stands in for the saved choice where the browser saves nothing. */
let chosen = "";

/** @param {Puzzle} puzzle */
export function courseButton(puzzle) {
  const { solved, marks } = gameOf(puzzle);
  const element = button("", () => play(puzzle), { class: solved ? "card done" : "card" });
  const standing = solved ? say("solved-short") : marks.length > 0 && say("started");
  element.append(
    make("b", {}, `${library.course.indexOf(puzzle) + 1}. ${puzzle.title}`),
    make(
      "span",
      {},
      [`${puzzle.size}×${puzzle.size}`, lessonNamed(puzzle.lesson)?.title, standing].filter(Boolean).join(" · "),
    ),
  );
  return element;
}

function pickView() {
  return make(
    "div",
    { class: "reading" },
    make("h1", {}, say("pick")),
    make("p", {}, say("welcome"), " ", link("#/learn/rules", say("read-rules"))),
    make("h2", {}, say("course")),
    make("div", { class: "cards" }, ...library.course.map(courseButton)),
    make("h2", {}, say("own-puzzle")),
    pasteBox(play),
  );
}

/** A desk with the player's tools. @param {Puzzle} puzzle @param {Marks} marks @param {AbortSignal} lifetime */
export function playersDesk(puzzle, marks, lifetime) {
  const desk = new Desk(marks, playersTools(puzzle), lifetime);
  desk.fixed = puzzle.clues.filter((clue) => /^r\dc\d=\d$/.test(clue)).map((clue) => clue.slice(0, 4));
  return desk;
}

/** @param {string} standing @param {Puzzle} puzzle */
function verdictOn(standing, puzzle) {
  if (standing === "open") return [];
  const index = library.course.findIndex(({ text }) => text === puzzle.text);
  const next = standing === "solved" && index >= 0 ? library.course[index + 1] : undefined;
  return [
    make("p", { class: standing === "solved" ? "good" : "bad" }, say(`standing.${standing}`)),
    next &&
      row(
        link(
          `#/learn/${next.lesson}`,
          say("next-lesson", { title: lessonNamed(next.lesson)?.title ?? "" }),
          "button main",
        ),
        button(say("next-puzzle"), () => play(next)),
      ),
  ];
}

/** @param {AbortSignal} lifetime */
async function playView(lifetime) {
  const text = chosen || load("playing", { text: "" }).text;
  const [puzzle] = text ? (await ask("read", { text }, lifetime)).puzzles : [];
  if (!puzzle) return pickView();

  const game = gameOf(puzzle);
  const settings = load("play-settings", { coloursJoin: true });
  const marks = new Marks(puzzle.size, game.marks);
  const desk = playersDesk(puzzle, marks, lifetime);
  const verdict = make("div", { class: "verdict", role: "status" });
  const fields = () => ({ puzzle: puzzle.text, ...marks.fields(), coloursJoin: settings.coloursJoin });
  const keep = () => save(`game:${puzzle.text}`, { marks: [...marks.slots], solved: game.solved });
  const redraw = async () => {
    const { standing } = await desk.draw(fields());
    fill(verdict, ...verdictOn(standing, puzzle));
    if (standing !== "solved") return;
    verdict.scrollIntoView({ block: "nearest" });
    game.solved = true;
    keep();
  };
  const ladder = new Ladder(
    desk,
    (asked, signal) => ask("hint", { ...fields(), ...asked, taught: puzzle.lesson }, signal),
    redraw,
    lifetime,
  );
  marks.onChange = () => {
    keep();
    ladder.close();
    return redraw();
  };
  const coloursJoin = Object.assign(make("input", { type: "checkbox" }), { checked: settings.coloursJoin });
  coloursJoin.addEventListener("change", () => {
    settings.coloursJoin = coloursJoin.checked;
    save("play-settings", settings);
    marks.onChange();
  });
  await redraw();

  const lesson = lessonNamed(puzzle.lesson);
  return desk.laidOut(
    titleOf(puzzle),
    link("#/play/pick", say("other-puzzle")),
    desk.controls,
    verdict,
    ladder.element,
    lesson && make("p", {}, say("new-idea"), " ", link(`#/learn/${lesson.name}`, lesson.title), ". ", lesson.idea),
    fold(say("rules"), ...puzzle.rules.map((rule) => make("p", {}, rule))),
    fold(say("keys"), make("p", {}, say("keys.play")), make("p", {}, say("keys.common"))),
    !puzzle.regionsKnown && make("label", { class: "option" }, coloursJoin, say("colours-join")),
    row(button(say("restart"), () => marks.edit((slots) => slots.clear()))),
  );
}

/** @param {string[]} rest of the address @param {AbortSignal} lifetime */
export const playRoute = ([name], lifetime) => (name === "pick" ? pickView() : playView(lifetime));
