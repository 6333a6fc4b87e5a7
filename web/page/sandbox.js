// A lesson's example to play with: change a digit or a border, and its runs, duels and scores follow.
import { Desk } from "./desk.js";
import { fill, link, make, row } from "./dom.js";
import { Job, ask, say } from "./engine.js";
import { Marks } from "./history.js";
import { slotsOf } from "./marks.js";
import { restartButton } from "./play.js";
import { stepList } from "./steps.js";
import { BORDER, DIGIT } from "./tools.js";
import { exercises } from "./works.js";

/** @param {import("./types.js").Lesson} lesson @param {AbortSignal} lifetime */
export async function sandboxView(lesson, lifetime) {
  const example = await ask("sandbox", { lesson: lesson.name }, lifetime);
  const { puzzle } = example;
  const start = slotsOf(example.marks, puzzle.size);
  const name = `${lesson.name} changed\n${puzzle.text}marks: ${example.marks.join(" ")}\n`;
  if (!exercises.has(name)) exercises.amend(name, { marks: [...start] });
  const marks = new Marks(puzzle.size, { works: exercises, name, sheet: "marks" }, lifetime);
  const desk = new Desk(marks, [DIGIT, BORDER], lifetime);
  const told = make("section", { class: "duels", "aria-live": "polite" });
  const telling = new Job(lifetime);
  let { cell } = example;

  const tell = async () => {
    cell = desk.board.cursor ?? cell;
    const { steps, remarks } = await ask("duels", { puzzle: puzzle.text, ...marks.fields(), cell }, telling.restart());
    fill(
      told,
      make("h2", {}, say("duels-of", { cell })),
      stepList(steps, (svg) => desk.show(svg)),
      ...remarks.map((remark) => make("p", { class: "remark" }, remark)),
    );
  };
  const refresh = () => Promise.all([desk.draw({ puzzle: puzzle.blank, ...marks.fields() }), tell()]);
  desk.board.select([cell]);
  desk.onSelect = tell;
  marks.onChange = refresh;
  await refresh();

  return desk.laidOut(
    `${lesson.title}: ${say("sandbox")}`,
    link(`#/learn/${lesson.name}`, say("to-lesson")),
    make("p", { class: "task" }, say("sandbox-intro")),
    desk.controls,
    told,
    row(restartButton(marks, start)),
  );
}
