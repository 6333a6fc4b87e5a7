// One exercise of a lesson: a position to mark, or a choice to make, which the engine checks.
import { button, fill, link, make, row } from "./dom.js";
import { Job, ask, say } from "./engine.js";
import { Ladder } from "./ladder.js";
import { Marks, addFacts } from "./marks.js";
import { playersDesk } from "./play.js";
import { load, save } from "./storage.js";
import { BORDER, CENTRE, JOIN } from "./tools.js";

/** @import {Tool} from "./tools.js" */
/** @import {Lesson} from "./types.js" */

/** The tool that each kind of task calls for. @type {Record<string, Tool | undefined>} */
const TOOL_FOR = { strike: CENTRE, border: BORDER, join: JOIN };

/** @param {string} lesson */
export const exercisesDone = (lesson) => load(`lesson:${lesson}`, { done: /** @type {number[]} */ ([]) }).done;

/**
 * @param {Lesson} lesson
 * @param {number} number
 * @param {() => HTMLElement} onward what follows the last exercise
 * @param {AbortSignal} lifetime
 */
export async function exerciseView(lesson, number, onward, lifetime) {
  const which = { lesson: lesson.name, number };
  const { puzzle, kind, task, notes, choices } = await ask("exercise", which, lifetime);
  const marks = new Marks(puzzle.size, addFacts(new Map(), puzzle.marks, puzzle.size));
  const desk = playersDesk(puzzle, marks, lifetime);
  const verdict = make("div", { class: "verdict", role: "status" });
  const grading = new Job(lifetime);
  const fields = () => ({ puzzle: puzzle.text, ...marks.fields() });
  const redraw = (/** @type {string[]} */ faults = []) => desk.draw({ ...fields(), faults });
  const ladder = new Ladder(
    desk,
    (asked, signal) => ask("exercise-hint", { ...fields(), ...which, ...asked }, signal),
    redraw,
    lifetime,
  );

  /** @param {number} choice */
  const check = async (choice) => {
    const { grade, mistakes } = await ask("grade", { ...fields(), ...which, choice }, grading.restart());
    const right = grade === "right";
    if (right) save(`lesson:${lesson.name}`, { done: [...new Set([...exercisesDone(lesson.name), number])] });
    const nextExercise = row(
      link(`#/learn/${lesson.name}/${number + 1}`, say("exercise", { number: number + 1 }), "button main"),
    );
    ladder.close();
    fill(
      verdict,
      make(
        "p",
        { class: right ? "good" : "bad" },
        say(choices.length > 0 && !right ? "grade.wrong-choice" : `grade.${grade}`),
      ),
      right && (number < lesson.exercises ? nextExercise : onward()),
    );
    verdict.scrollIntoView({ block: "nearest" });
    await redraw(mistakes);
  };
  marks.onChange = () => {
    grading.cancel();
    fill(verdict);
    ladder.close();
    return redraw();
  };
  desk.pick(TOOL_FOR[kind] ?? desk.tool);
  await redraw();

  const answers = choices.map((choice, index) => button(choice, () => check(index)));
  if (answers.length === 0) desk.actions.append(button(say("check"), () => check(-1), { class: "main" }));
  return desk.laidOut(
    `${lesson.title}: ${say("exercise", { number })}`,
    link(`#/learn/${lesson.name}`, say("to-lesson")),
    make("p", { class: "task" }, make("b", {}, task), " ", notes),
    answers.length > 0 && make("div", { class: "choices" }, ...answers),
    desk.controls,
    verdict,
    ladder.element,
    make("p", {}, lesson.idea),
  );
}
