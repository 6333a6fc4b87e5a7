// The wait for a walkthrough: the puzzle, how far the engine is, and a way to stop it.
import { button, fill, make, picture, row } from "./dom.js";
import { Job, ask, say } from "./engine.js";
import { starsOf } from "./gallery.js";

/** @import {ExplainReplies, Preview, Progress} from "./explain-types.js" */

const STAGES = ["rating", "choosing", "telling"];

/** The last walkthrough, so that Back within it does not solve the puzzle again. */
let latest = { key: "", reply: /** @type {ExplainReplies["explain"]} */ ({ mistakes: [] }) };

/** @param {() => void} stop */
function progressPanel(stop) {
  const stages = STAGES.map((stage) => make("li", {}, say(`work.${stage}`), " ", make("span")));
  const bar = make("progress", { "aria-label": say("work.progress") });
  const clock = make("span", { class: "help" });
  const start = performance.now();
  /** @param {Progress} progress */
  const show = ({ stage, digits, cells, stars }) => {
    const current = STAGES.indexOf(stage);
    stages.forEach((item, index) => {
      item.className = index < current ? "past" : index === current ? "now" : "";
      const counts = index === current && stage !== "choosing";
      const grade = index === 0 && stars > 0 && starsOf(stars);
      fill(/** @type {Element} */ (item.lastElementChild), counts ? say("work.digits", { digits, cells }) : grade);
    });
    if (stage === "choosing") bar.removeAttribute("value");
    else bar.value = digits / cells;
  };
  const tick = () => fill(clock, say("work.busy", { seconds: Math.round((performance.now() - start) / 1000) }));
  const element = make(
    "div",
    {},
    make("ol", { class: "stages" }, ...stages),
    bar,
    row(button(say("work.stop"), stop), clock),
    make("p", { class: "help" }, say("work.patience")),
  );
  return { element, show, tick };
}

/**
 * Shows the work in `place`, and waits for its result. Work that is stopped or fails can be started again.
 * @param {HTMLElement} place
 * @param {Preview} preview
 * @param {{puzzle: string, fromMarks: boolean}} fields
 * @param {AbortSignal} lifetime
 */
export async function walkthroughFor(place, preview, fields, lifetime) {
  const key = JSON.stringify([fields, document.documentElement.lang]);
  const side = make("div");
  const job = new Job(lifetime);
  fill(place, make("div", { class: "working" }, picture(preview.svg), side));
  while (latest.key !== key) {
    const signal = job.restart();
    const panel = progressPanel(() => job.cancel());
    const ticking = setInterval(panel.tick, 1000);
    fill(side, panel.element);
    const outcome = await ask("explain", fields, signal, panel.show).catch((/** @type {Error} */ error) => error);
    clearInterval(ticking);
    lifetime.throwIfAborted();
    if (outcome instanceof Error) {
      const why = signal.aborted ? make("p", {}, say("work.stopped")) : make("p", { class: "bad" }, outcome.message);
      await new Promise((again) => fill(side, why, row(button(say("work.again"), () => again(null)))));
    } else {
      latest = { key, reply: outcome };
    }
  }
  return latest.reply;
}
