// A list of steps, of which one at a time is drawn on a grid.
import { button, fill, link, make } from "./dom.js";
import { lessonNamed, say } from "./engine.js";

/** @import {Step} from "./types.js" */

/** The step's words, with its result in bold. @param {Step} step */
function wordsOf({ text, result }) {
  const at = result ? text.lastIndexOf(result) : -1;
  return at < 0 ? [text] : [text.slice(0, at), make("b", {}, result), text.slice(at + result.length)];
}

/**
 * @param {Step[]} steps
 * @param {(svg: string) => void} show is called at once with the first
 * @param {string[]} named techniques whose lessons need no link here
 */
export function stepList(steps, show, named = []) {
  const lessonLink = make("p", { class: "lessons" });
  /** @param {number} chosen */
  const choose = (chosen) => {
    buttons.forEach((each, index) => each.setAttribute("aria-current", String(index === chosen)));
    const { svg, technique } = steps[chosen];
    const lesson = named.includes(technique) ? undefined : lessonNamed(technique);
    fill(lessonLink, lesson && link(`#/learn/${technique}`, say("step-lesson", { title: lesson.title })));
    show(svg);
  };
  const buttons = steps.map((step, index) => {
    const element = button("", () => choose(index), { class: `step depth-${Math.min(step.depth, 3)}` });
    if (steps.length > 1 && step.label) element.append(make("span", { class: "label" }, `${step.label}.`), " ");
    element.append(...wordsOf(step));
    return element;
  });
  choose(0);
  return make(
    "div",
    { class: "steps" },
    ...buttons,
    steps.length > 1 && make("p", { class: "help" }, say("pick-step")),
    lessonLink,
  );
}
