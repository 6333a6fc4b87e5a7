// The core path: where the learner is on it, and what comes next.
import { link, make, row } from "./dom.js";
import { library, say } from "./engine.js";
import { courseButton } from "./play.js";
import { exercisesDone, games } from "./works.js";

/** @import {Lesson} from "./types.js" */

/** @param {Lesson} lesson */
export const isDone = (lesson) => exercisesDone(lesson.name).length >= lesson.exercises;

/** @param {Lesson} lesson */
export const stageOf = (lesson) => library.path.find(({ name }) => name === lesson.name);

/** @param {Lesson} lesson */
const puzzlesAfter = (lesson) => library.course.filter(({ taught }) => taught === lesson.name);

/** The first lesson whose exercises are not done. */
const currentLesson = () => library.path.find((lesson) => !isDone(lesson));

/** @param {Lesson} lesson */
const nextLink = (lesson, style = "button") => link(`#/learn/${lesson.name}`, say("next-lesson", { title: lesson.title }), style);

/** @param {string} words @param {number} value */
const progressLine = (words, value) =>
  make("p", { class: "place" }, make("progress", { value: `${value}`, max: `${library.path.length}`, "aria-label": say("core-path") }), words);

/** The lesson to take now, or after the last one a puzzle that is still unsolved. */
function carryOn() {
  const lesson = currentLesson();
  if (lesson) return nextLink(lesson, "button main");
  const puzzle = library.course.find(({ text }) => !games.get(text).solved);
  return puzzle ? courseButton(puzzle) : make("p", { class: "good" }, say("path-done"));
}

/** The learner's progress, and all the path's lessons with their puzzles. */
export function pathList() {
  const current = currentLesson();
  const done = library.path.filter(isDone).length;
  /** @param {Lesson} lesson */
  const entryOf = (lesson) =>
    make(
      "li",
      lesson === current ? { "aria-current": "step" } : {},
      link(`#/learn/${lesson.name}`, lesson.title),
      isDone(lesson) && make("span", { class: "tick" }, ` ✓ ${say("done")}`),
      lesson === current && make("b", {}, ` · ${say("here")}`),
      make("p", {}, lesson.idea),
      make("div", { class: "cards" }, ...puzzlesAfter(lesson).map(courseButton)),
    );
  return [
    progressLine(say("path-progress", { done, count: library.path.length }), done),
    row(link("#/learn/rules", say("rules"), "button"), carryOn()),
    make("ol", { class: "core-path" }, ...library.path.map(entryOf)),
  ];
}

/** @param {Lesson} lesson */
export function placeOf(lesson) {
  const number = library.path.findIndex(({ name }) => name === lesson.name) + 1;
  if (number === 0) return make("p", { class: "place" }, say("place.reference"));
  return progressLine(say("place", { number, count: library.path.length }), number);
}

/** After a lesson of the path come its puzzles and the next lesson. Any other leads back to the path. @param {Lesson} lesson */
export function onwardFrom(lesson) {
  const stage = stageOf(lesson);
  if (!stage) return row(carryOn());
  const next = library.path[library.path.indexOf(stage) + 1];
  return row(...puzzlesAfter(lesson).map(courseButton), next && nextLink(next));
}
