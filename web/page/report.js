// What the engine finds in a setter's draft: whether it is unique, and which clues to blame, add or drop.
import { button, dropPassingComplaint, fill, make, picture, row } from "./dom.js";
import { Job, ask, say } from "./engine.js";
import { addFacts, removeFacts } from "./marks.js";

/** @import {Marks} from "./history.js" */
/** @import {Clue, Example, Replies} from "./types.js" */

/** In milliseconds: a setter who is still placing clues needs no check of each. */
const PAUSE = 250;

export class Report {
  verdict = make("div", { role: "status" });
  findings = make("section", { class: "report" });
  /** The draft's one solution, once that is known. @type {Example | undefined} */
  solution;
  /** "none", "one", "many" or "unknown"; or else "checking", "failed" or "no-clues". */
  count = "checking";
  /** Called when a check has ended in any way, with the clues that cannot hold together. @type {(conflict: string[]) => unknown} */
  onChecked = () => undefined;

  /** @param {Marks} clues @param {AbortSignal} lifetime */
  constructor(clues, lifetime) {
    this.clues = clues;
    this.job = new Job(lifetime);
  }

  /**
   * Cancels the check under way, and starts on this draft.
   * @param {{puzzle: string, clues: string[], marks: string[]}} draft
   */
  async check(draft) {
    const signal = this.job.restart();
    this.solution = undefined;
    fill(this.findings);
    if (draft.clues.length === 0) return this.#say("no-clues");
    this.#say("checking");
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    const again = () => button(say("try-again"), () => this.check(draft));
    const checked = await ask("check", draft, signal).catch((error) => {
      if (signal.aborted) throw error;
      this.#say("failed", again());
      this.onChecked([]);
      throw error;
    });
    dropPassingComplaint();
    this.#say(checked.solutions);
    if (checked.solutions === "one") [this.solution] = checked.examples;
    this.onChecked(checked.conflict.map(({ fact }) => fact));
    const [rating, spare] = [make("div", {}, make("p", {}, say("rating-wait"))), make("div", {}, make("p", {}, say("spare-wait")))];
    fill(this.findings, ...(this.solution ? [rating, spare] : []), ...this.#details(checked));
    if (!this.solution) return;
    /** @param {HTMLElement} place @param {string} key */
    const failedAt = (place, key) => (/** @type {Error} */ error) => {
      fill(place, row(say(key), again()));
      throw error;
    };
    await Promise.all([
      ask("rate", draft, signal).then(({ text }) => fill(rating, make("p", {}, text)), failedAt(rating, "rating-failed")),
      ask("spare", draft, signal).then((found) => fill(spare, ...this.#spareClues(found)), failedAt(spare, "spare-failed")),
    ]);
  }

  /** @param {string} count @param {HTMLElement} [offer] */
  #say(count, offer) {
    this.count = count;
    const style = { one: "good", checking: "", "no-clues": "" }[count] ?? "bad";
    this.verdict.className = `standing ${style}`;
    fill(this.verdict, say(`solutions.${count}`), offer);
  }

  /** @param {Clue[]} clues @param {boolean} adding */
  #buttons(clues, adding) {
    const change = adding ? addFacts : removeFacts;
    const buttonOf = (/** @type {Clue} */ { fact, text }) =>
      button(
        `${adding ? "+" : "×"} ${text}`,
        () => this.clues.edit((slots) => change(slots, [fact], this.clues.size)),
        { class: "clue" },
      );
    return row(...clues.map(buttonOf));
  }

  /** @param {Replies["spare"]} found */
  #spareClues({ spare, complete }) {
    return [
      (complete || spare.length > 0) && make("p", {}, say(spare.length > 0 ? "spare" : "no-spare")),
      this.#buttons(spare, false),
      !complete && make("p", {}, say("spare-unfinished")),
    ];
  }

  /** @param {Replies["check"]} checked */
  #details({ conflict, examples, follows }) {
    /** @param {Example} example @param {number} index */
    const exampleOf = ({ svg, telling }, index) =>
      make(
        "div",
        {},
        make("h2", {}, examples.length > 1 ? say("solution-number", { number: index + 1 }) : say("solution")),
        picture(svg),
        telling.length > 0 && make("p", {}, say("telling")),
        this.#buttons(telling, true),
      );
    return [
      conflict.length > 0 && make("div", {}, make("p", {}, say("conflict")), this.#buttons(conflict, false)),
      follows &&
        make(
          "div",
          { class: "follows" },
          make("h2", {}, say("follows")),
          make("p", {}, follows.text),
          picture(follows.svg),
        ),
      make("div", { class: "pair" }, ...examples.map(exampleOf)),
    ];
  }
}
