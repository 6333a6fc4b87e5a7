// Learn: the contents, the rules and the lessons.
import { fill, fold, link, make, picture, row } from "./dom.js";
import { drillView } from "./drill.js";
import { ask, lessonNamed, library, say } from "./engine.js";
import { exerciseView } from "./exercise.js";
import { isDone, onwardFrom, pathList, placeOf, stageOf } from "./core-path.js";
import { sandboxView } from "./sandbox.js";
import { stepList } from "./steps.js";
import { exercisesDone } from "./works.js";

/** @import {Child} from "./dom.js" */
/** @import {Lesson, Step} from "./types.js" */

/** @param {Lesson[]} lessons */
const lessonList = (lessons) =>
  make(
    "ul",
    { class: "contents" },
    ...lessons.map((lesson) =>
      make(
        "li",
        {},
        link(`#/learn/${lesson.name}`, lesson.title),
        isDone(lesson) && make("span", { class: "tick" }, ` ✓ ${say("done")}`),
        make("p", {}, lesson.idea),
      ),
    ),
  );

function contentsView() {
  return make(
    "div",
    { class: "reading" },
    make("h1", {}, say("core-path")),
    make("p", {}, say("learn-intro")),
    ...pathList(),
    make("h2", {}, say("reference")),
    make("p", {}, say("reference-intro")),
    ...library.chapters.map(({ title, lessons }) => Object.assign(fold(title, lessonList(lessons)), { className: "chapter" })),
  );
}

/** A picture beside the steps that it shows. @param {Step[]} steps @param {Child} before @param {Child} [after] */
function shown(steps, before, after) {
  const frame = make("div", { class: "frame" });
  const list = stepList(steps, (svg) => fill(frame, picture(svg)), [steps[0].technique]);
  return make("div", { class: "example" }, frame, make("div", {}, before, list, after));
}

function rulesView() {
  const { paragraphs, example, steps } = library.rules;
  const [first] = library.path;
  return make(
    "div",
    { class: "reading" },
    make("h1", {}, say("rules")),
    make("ol", {}, ...paragraphs.map((rule) => make("li", {}, rule))),
    make("h2", {}, say("example")),
    shown(steps, make("p", {}, example)),
    make("p", {}, say("words")),
    row(link(`#/learn/${first.name}`, say("next-lesson", { title: first.title }), "button main")),
  );
}

/** @param {Lesson} lesson @param {AbortSignal} lifetime */
async function lessonView(lesson, lifetime) {
  const { notes, duels, steps } = await ask("lesson", { lesson: lesson.name }, lifetime);
  const done = exercisesDone(lesson.name);
  const companions = (stageOf(lesson)?.companions ?? []).flatMap((name) => lessonNamed(name) ?? []);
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
    placeOf(lesson),
    make("p", { class: "idea" }, lesson.idea),
    make("h2", {}, say("why")),
    make("p", {}, lesson.why),
    make("h2", {}, say("spot")),
    make("p", {}, lesson.spot),
    make("h2", {}, say("example")),
    shown(steps, notes && make("p", {}, notes), duels && row(link(`#/learn/${lesson.name}/change`, say("sandbox"), "button"))),
    fold(say("legend-title"), make("p", {}, say("words")), make("p", {}, say("legend"))),
    companions.length > 0 && make("h2", {}, say("companions")),
    companions.length > 0 && lessonList(companions),
    make("h2", {}, say("practice")),
    row(...Array.from({ length: lesson.exercises }, exerciseLink)),
    make("h2", {}, say("onward")),
    onwardFrom(lesson),
  );
}

/** @param {string[]} rest of the address @param {AbortSignal} lifetime */
export function learnRoute([name, number], lifetime) {
  const lesson = lessonNamed(name);
  if (!lesson) return name === "rules" ? rulesView() : contentsView();
  if (!number) return lessonView(lesson, lifetime);
  if (number === "change") return sandboxView(lesson, lifetime);
  const view = stageOf(lesson)?.drills ? drillView : exerciseView;
  return view(lesson, Number(number), () => onwardFrom(lesson), lifetime);
}
