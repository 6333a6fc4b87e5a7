// What the engine finds in a setter's draft: whether it is unique, and which clues to blame, add or drop. Each part
// is shown as soon as it is known.
import { button, dropPassingComplaint, fill, make, picture, row } from "./dom.js";
import { Job, ask, say } from "./engine.js";
import { addFacts, removeFacts } from "./marks.js";
import { Path } from "./path.js";

/** @import {Marks} from "./history.js" */
/** @import {Clue, Draft, Example, Replies} from "./types.js" */

/** In milliseconds: a setter who is still placing clues needs no check of each. */
const PAUSE = 250;
/** In milliseconds: how long the verdict has the engine to itself, before the path is asked for too. */
const HEAD_START = 500;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Report {
  verdict = make("div", { role: "status" });
  /** The clues at fault, or the rating and the spare clues. */
  #judgement = make("div");
  path = new Path((clue, adding) => this.#button(clue, adding));
  #pictures = make("div");
  findings = make("section", { class: "report" }, this.#judgement, this.path.element, this.#pictures);
  /** The draft's one solution, once that is known. @type {Example | undefined} */
  solution;
  /** A solution of the latest draft that had one. The next search starts from it. @type {Example | undefined} */
  #last;
  /** "none", "one", "many" or "unknown"; or else "checking", "failed" or "no-clues". */
  count = "checking";
  /** Called when a check has ended in any way. @type {() => unknown} */
  onChecked = () => undefined;
  /** Called with clues that cannot hold together, and again when fewer are found. @type {(conflict: string[]) => unknown} */
  onConflict = () => undefined;

  /** @param {Marks} clues @param {AbortSignal} lifetime */
  constructor(clues, lifetime) {
    this.clues = clues;
    this.job = new Job(lifetime);
  }

  /** Cancels the check under way, and starts on this draft. @param {Draft} draft */
  async check(draft) {
    const signal = this.job.restart();
    this.solution = undefined;
    fill(this.#judgement);
    fill(this.#pictures);
    this.path.clear();
    if (draft.clues.length === 0) return this.#say("no-clues");
    this.#say("checking");
    await pause(PAUSE);
    const checking = this.#verdictOn(draft, signal);
    const tracing = Promise.race([checking.catch(() => {}), pause(HEAD_START)]).then(() => this.path.trace(draft, signal));
    await Promise.all([
      checking.then(({ solutions }) => (solutions === "none" ? this.#blame(draft, signal) : undefined)),
      Promise.all([checking, tracing]).then(([checked, ending]) => this.#goOn(draft, checked, ending, signal)),
      Promise.allSettled([checking, tracing]).then(() => this.#grade(draft, signal)),
    ]);
  }

  /** @param {Draft} draft */
  #again = (draft) => button(say("try-again"), () => this.check(draft));

  /** For a request that fails: says so in that place. @param {HTMLElement} place @param {string} key @param {Draft} draft @param {AbortSignal} signal */
  #failedAt = (place, key, draft, signal) => (/** @type {Error} */ error) => {
    if (!signal.aborted) fill(place, row(say(key), this.#again(draft)));
    throw error;
  };

  /** @param {Draft} draft @param {AbortSignal} signal */
  async #verdictOn(draft, signal) {
    const { digits, regions } = this.#last ?? {};
    const checked = await ask("check", { ...draft, digits, regions, conflictLater: true }, signal).catch((error) => {
      if (signal.aborted) throw error;
      this.#say("failed", this.#again(draft));
      this.onChecked();
      throw error;
    });
    dropPassingComplaint();
    this.#say(checked.solutions);
    this.#last = checked.examples[0] ?? this.#last;
    if (checked.solutions === "one") [this.solution] = checked.examples;
    this.onChecked();
    fill(this.#pictures, ...this.#details(checked));
    return checked;
  }

  /** A rough set of the clues at fault comes first, and is pared down while the setter looks. @param {Draft} draft @param {AbortSignal} signal */
  async #blame(draft, signal) {
    const [named, state] = [make("div"), make("div", { class: "help" }, say("conflict.wait"))];
    fill(this.#judgement, named, state);
    const failed = this.#failedAt(state, "conflict.failed", draft, signal);
    /** @param {Clue[]} clues */
    const name = (clues) => {
      fill(named, make("p", {}, say(clues.length > 0 ? "conflict" : "conflict.grid")), this.#buttons(clues, false));
      this.onConflict(clues.map(({ fact }) => fact));
    };
    const { suspects } = await ask("suspects", draft, signal).catch(failed);
    if (suspects.length > 0) {
      name(suspects);
      fill(state, say("conflict.paring"));
    }
    const fields = { ...draft, suspects: suspects.map(({ fact }) => fact) };
    const { conflict, complete } = await ask("conflict", fields, signal).catch((error) =>
      // On a 9x9 the time often runs out, and the rough set is then still an answer.
      suspects.length > 0 && error.message === say("too-long") ? { conflict: suspects, complete: false } : failed(error),
    );
    name(conflict);
    fill(state, conflict.length > 1 && say(complete ? "conflict.least" : "conflict.unfinished"));
  }

  /** At a stall, offers clues that lead on. @param {Draft} draft @param {Replies["check"]} checked @param {string} ending @param {AbortSignal} signal */
  #goOn(draft, { examples, drawnFits }, ending, signal) {
    if (ending !== "stuck" || examples.length === 0) return undefined;
    const which = drawnFits ? "drawn" : examples.length > 1 ? "first" : "only";
    return this.path.offerOpeners(draft, examples[0], say(`path.of-${which}`), signal);
  }

  /** @param {Draft} draft @param {AbortSignal} signal */
  async #grade(draft, signal) {
    if (signal.aborted || !this.solution) return;
    const [rating, spare] = [make("div", {}, make("p", {}, say("rating-wait"))), make("div", {}, make("p", {}, say("spare-wait")))];
    fill(this.#judgement, rating, spare);
    await Promise.all([
      ask("rate", draft, signal).then(
        ({ text }) => fill(rating, make("p", {}, text)),
        this.#failedAt(rating, "rating-failed", draft, signal),
      ),
      ask("spare", draft, signal).then(
        (found) => fill(spare, ...this.#spareClues(found)),
        this.#failedAt(spare, "spare-failed", draft, signal),
      ),
    ]);
  }

  /** @param {string} count @param {HTMLElement} [offer] */
  #say(count, offer) {
    this.count = count;
    const style = { one: "good", checking: "", "no-clues": "" }[count] ?? "bad";
    this.verdict.className = `standing ${style}`;
    fill(this.verdict, say(`solutions.${count}`), offer);
  }

  /** @param {Clue} clue @param {boolean} adding */
  #button({ fact, text }, adding) {
    const change = adding ? addFacts : removeFacts;
    const edit = () => this.clues.edit((slots) => change(slots, [fact], this.clues.size));
    return button(`${adding ? "+" : "×"} ${text}`, edit, { class: "clue" });
  }

  /** @param {Clue[]} clues @param {boolean} adding */
  #buttons(clues, adding) {
    return row(...clues.map((clue) => this.#button(clue, adding)));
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
  #details({ examples, follows }) {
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
