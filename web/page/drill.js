// An exercise of the first lessons: one question on a finished grid.
import { button, fill, link, make, picture } from "./dom.js";
import { Job, ask, say } from "./engine.js";
import { afterExercise } from "./exercise.js";
import { stepList } from "./steps.js";
import { noteDone } from "./works.js";

/** @type {typeof import("./exercise.js").exerciseView} */
export async function drillView(lesson, number, onward, lifetime) {
  const which = { lesson: lesson.name, number };
  const { svg, task, choices } = await ask("drill", which, lifetime);
  const frame = make("div", { class: "frame" }, picture(svg));
  const verdict = make("div", { class: "verdict", role: "status" });
  const grading = new Job(lifetime);
  const show = (/** @type {string} */ shown) => fill(frame, picture(shown));

  /** @param {number} choice */
  const check = async (choice) => {
    const { truth, steps } = await ask("grade", { ...which, choice }, grading.restart());
    if (steps) {
      noteDone(lesson.name, [number]);
      fill(verdict, make("p", { class: "good" }, say("grade.right")), stepList(steps, show), afterExercise(lesson, number, onward));
    } else {
      show(svg);
      fill(verdict, make("p", { class: "bad" }, say("grade.slip"), " ", truth));
    }
    verdict.scrollIntoView({ block: "nearest" });
  };

  const heading = make("h1", {}, `${lesson.title}: ${say("exercise", { number })}`);
  const answers = make("div", { class: "choices" }, ...choices.map((choice, index) => button(choice, () => check(index))));
  const question = make("div", {}, make("p", {}, make("b", {}, task)), answers, verdict, make("p", {}, lesson.idea));
  return make(
    "div",
    { class: "reading" },
    make("div", { class: "title" }, heading, link(`#/learn/${lesson.name}`, say("to-lesson"))),
    make("div", { class: "example" }, frame, question),
  );
}
