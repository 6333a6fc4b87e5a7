// Learn: the contents, the rules and the lessons.
import { fill, fold, link, make, picture, row } from "./dom.js";
import { ask, lessonNamed, library, say } from "./engine.js";
import { exerciseView } from "./exercise.js";
import { courseButton } from "./play.js";
import { stepList } from "./steps.js";
import { exercisesDone } from "./works.js";

/** @import {Child} from "./dom.js" */
/** @import {Lesson, Step} from "./types.js" */

const allLessons = () => library.chapters.flatMap(({ lessons }) => lessons);

/** @param {Lesson} lesson */
function contentsEntry(lesson) {
  const done = exercisesDone(lesson.name).length >= lesson.exercises;
  const puzzles = library.course.filter((puzzle) => puzzle.lesson === lesson.name);
  return make(
    "li",
    {},
    link(`#/learn/${lesson.name}`, lesson.title),
    done && make("span", { class: "tick" }, ` ✓ ${say("done")}`),
    make("p", {}, lesson.idea),
    ...puzzles.map(courseButton),
  );
}

function contentsView() {
  const next = allLessons().find((lesson) => exercisesDone(lesson.name).length < lesson.exercises);
  /** @param {{title: string, lessons: Lesson[]}} chapter @param {number} index */
  const chapterOf = ({ title, lessons }, index) =>
    Object.assign(fold(`${index + 1}. ${title}`, make("ul", { class: "contents" }, ...lessons.map(contentsEntry))), {
      className: "chapter",
      open: lessons.some((lesson) => lesson === next),
    });
  return make(
    "div",
    { class: "reading" },
    make("h1", {}, say("lessons")),
    make("p", {}, say("learn-intro")),
    row(
      link("#/learn/rules", say("rules"), "button main"),
      next && link(`#/learn/${next.name}`, say("next-lesson", { title: next.title }), "button"),
    ),
    ...library.chapters.map(chapterOf),
  );
}

/** A picture beside the steps that it shows. @param {Step[]} steps @param {...Child} before */
function shown(steps, ...before) {
  const frame = make("div", { class: "frame" });
  const list = stepList(steps, (svg) => fill(frame, picture(svg)));
  return make("div", { class: "example" }, frame, make("div", {}, ...before, list));
}

function rulesView() {
  const { paragraphs, example, steps } = library.rules;
  const [first] = allLessons();
  return make(
    "div",
    { class: "reading" },
    make("h1", {}, say("rules")),
    make("ol", {}, ...paragraphs.map((rule) => make("li", {}, rule))),
    make("h2", {}, say("example")),
    shown(steps, make("p", {}, example)),
    make("p", {}, say("words")),
    row(
      link(`#/learn/${first.name}`, say("next-lesson", { title: first.title }), "button main"),
      courseButton(library.course[0]),
    ),
  );
}

/** Where to go after a lesson: its course puzzle, or the next lesson. @param {Lesson} lesson */
function onwardFrom(lesson) {
  const next = allLessons()[allLessons().indexOf(lesson) + 1];
  return row(
    ...library.course.filter((puzzle) => puzzle.lesson === lesson.name).map(courseButton),
    next && link(`#/learn/${next.name}`, say("next-lesson", { title: next.title }), "button"),
  );
}

/** @param {Lesson} lesson @param {AbortSignal} lifetime */
async function lessonView(lesson, lifetime) {
  const { notes, steps } = await ask("lesson", { lesson: lesson.name }, lifetime);
  const done = exercisesDone(lesson.name);
  /** @param {unknown} _ @param {number} index */
  const exerciseLink = (_, index) => {
    const number = index + 1;
    const label = say("exercise", { number });
    return link(
      `#/learn/${lesson.name}/${number}`,
      done.includes(number) ? `${label} ✓` : label,
      done.includes(number) ? "button" : "button main",
    );
  };
  return make(
    "div",
    { class: "reading" },
    make("div", { class: "title" }, make("h1", {}, lesson.title), link("#/learn", say("all-lessons"))),
    make("p", { class: "idea" }, lesson.idea),
    make("h2", {}, say("why")),
    make("p", {}, lesson.why),
    make("h2", {}, say("spot")),
    make("p", {}, lesson.spot),
    make("h2", {}, say("example")),
    shown(steps, notes && make("p", {}, notes)),
    fold(say("legend-title"), make("p", {}, say("legend"))),
    make("h2", {}, say("practice")),
    row(...Array.from({ length: lesson.exercises }, exerciseLink)),
    onwardFrom(lesson),
  );
}

/** @param {string[]} rest of the address @param {AbortSignal} lifetime */
export function learnRoute([name, number], lifetime) {
  const lesson = lessonNamed(name);
  if (!lesson) return name === "rules" ? rulesView() : contentsView();
  return number
    ? exerciseView(lesson, Number(number), () => onwardFrom(lesson), lifetime)
    : lessonView(lesson, lifetime);
}
