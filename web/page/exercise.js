// One exercise of a lesson: a position to mark, or a choice to make, which the engine checks.
import { button, fill, link, make, row } from "./dom.js";
import { Job, ask, say } from "./engine.js";
import { Marks } from "./history.js";
import { Ladder } from "./ladder.js";
import { slotsOf } from "./marks.js";
import { playersDesk, positionOf, restartButton } from "./play.js";
import { BORDER, CENTRE, JOIN } from "./tools.js";
import { exercises, noteDone } from "./works.js";

/** @import {Tool} from "./tools.js" */
/** @import {Lesson} from "./types.js" */

/** The tool that each kind of task calls for. @type {Record<string, Tool | undefined>} */
const TOOL_FOR = { strike: CENTRE, border: BORDER, join: JOIN };

/** What follows a right answer. @param {Lesson} lesson @param {number} number @param {() => HTMLElement} onward */
export const afterExercise = (lesson, number, onward) =>
  number < lesson.exercises
    ? row(link(`#/learn/${lesson.name}/${number + 1}`, say("exercise", { number: number + 1 }), "button main"))
    : onward();

/**
 * @param {Lesson} lesson
 * @param {number} number
 * @param {() => HTMLElement} onward what follows the last exercise
 * @param {AbortSignal} lifetime
 */
export async function exerciseView(lesson, number, onward, lifetime) {
  const which = { lesson: lesson.name, number };
  const { puzzle, kind, task, notes, choices } = await ask("exercise", which, lifetime);
  const start = slotsOf(puzzle.marks, puzzle.size);
  // A later release may set another position, which must not get the marks of this one.
  const name = `${lesson.name}\n${puzzle.text}marks: ${puzzle.marks.join(" ")}\n`;
  if (!exercises.has(name)) exercises.amend(name, { marks: [...start] });
  const marks = new Marks(puzzle.size, { works: exercises, name, sheet: "marks" }, lifetime);
  const desk = playersDesk(puzzle, marks, lifetime);
  const verdict = make("div", { class: "verdict", role: "status" });
  const grading = new Job(lifetime);
  const fields = () => ({ ...positionOf(puzzle, marks), ...which });
  const ladder = new Ladder(
    desk,
    (asked, signal) => {
      fill(verdict);
      return ask("exercise-hint", { ...fields(), ...asked }, signal);
    },
    lifetime,
  );

  /** @param {number} choice */
  const check = async (choice) => {
    ladder.close();
    fill(verdict);
    const { grade, truth, why } = await ask("grade", { ...fields(), choice }, grading.restart());
    const right = grade === "right";
    if (right) noteDone(lesson.name, [number]);
    const refusal = kind === "contradiction" ? "grade.wrong-place" : "grade.wrong-choice";
    fill(
      verdict,
      make("p", { class: right ? "good" : "bad" }, say(choices.length > 0 && !right ? refusal : `grade.${grade}`)),
      choices.length > 0 && truth && make("p", {}, truth),
      right && afterExercise(lesson, number, onward),
    );
    if (why && choices.length === 0) ladder.showReason(why);
    else if (why?.steps.length) ladder.showReason({ ...why, mistakes: [], sentences: [say("grade.suppose")] });
    verdict.scrollIntoView({ block: "nearest" });
  };
  marks.onChange = () => {
    grading.cancel();
    fill(verdict);
    ladder.close();
    return desk.draw(fields());
  };
  desk.pick(TOOL_FOR[kind] ?? desk.tool);
  await desk.draw(fields());

  const answers = choices.map((choice, index) => button(choice, () => check(index)));
  if (answers.length === 0) desk.actions.append(button(say("check"), () => check(-1), { class: "main" }));
  return desk.laidOut(
    `${lesson.title}: ${say("exercise", { number })}`,
    link(`#/learn/${lesson.name}`, say("to-lesson")),
    make("p", { class: "task" }, make("b", {}, task)),
    notes && make("p", {}, notes),
    answers.length > 0 && make("div", { class: "choices" }, ...answers),
    desk.controls,
    verdict,
    ladder.element,
    make("p", {}, lesson.idea),
    row(restartButton(marks, start)),
  );
}
