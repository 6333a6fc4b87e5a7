// The generator in Set: it finishes the draft as directed, and each puzzle that it finds can become a new draft.
import { button, fill, fold, labelled, make, menu, picture, row } from "./dom.js";
import { Job, ask, say } from "./engine.js";

/** @import {Draft, Found, Replies} from "./types.js" */

const SEEDS = 1_000_000;

export class Generator {
  #form = make("div");
  #work = make("div", { role: "status" });
  #finds = make("div", { class: "pair finds" });
  element = fold(say("generate"), make("p", {}, say("generate.what")), this.#form, this.#work, this.#finds);

  /**
   * @param {() => Draft} draft as it is now
   * @param {(found: Found) => unknown} open
   * @param {AbortSignal} lifetime
   */
  constructor(draft, open, lifetime) {
    this.draft = draft;
    this.open = open;
    this.lifetime = lifetime;
    this.job = new Job(lifetime);
    this.element.addEventListener("toggle", async () => {
      if (!this.element.open || this.#form.hasChildNodes()) return;
      this.#askFor(await ask("directions", { puzzle: draft().puzzle }, lifetime));
    });
  }

  /** @param {Replies["directions"]} directions */
  #askFor({ kinds, breakIns }) {
    const most = make("input", { type: "number", min: "1", max: "999", step: "1", placeholder: say("generate.any") });
    // Published Duelling Regions have no given digit.
    const wanted = (/** @type {string} */ kind) => kind !== "givens" || !kinds.includes("arrows");
    const boxes = kinds.map((kind) => Object.assign(make("input", { type: "checkbox" }), { checked: wanted(kind) }));
    const titles = breakIns.map(({ name, title }) => /** @type {[string, string]} */ ([name, title]));
    const breakIn = menu([["", say("generate.any")], ...titles], "", () => {});
    const start = () => {
      if (!most.reportValidity()) return undefined;
      if (!boxes.some(({ checked }) => checked)) return this.#refuse(say("generate.no-kind"));
      const chosen = Object.fromEntries(kinds.map((kind, index) => [kind, boxes[index].checked]));
      return this.#run({ ...chosen, mostClues: Number(most.value), breakIn: breakIn.value });
    };
    const options = kinds.map((kind, index) => make("label", { class: "option" }, boxes[index], say(`generate.${kind}`)));
    fill(
      this.#form,
      make("div", {}, say("generate.kinds")),
      make("div", { class: "row kinds", role: "group", "aria-label": say("generate.kinds") }, ...options),
      make("div", { class: "pair" }, labelled(say("generate.most"), most), labelled(say("generate.break-in"), breakIn)),
      row(button(say("generate.start"), start, { class: "main" })),
    );
  }

  /** @param {string} why */
  #refuse(why) {
    fill(this.#work, make("p", { class: "bad" }, why));
  }

  /** @param {object} directions */
  async #run(directions) {
    const signal = this.job.restart();
    const bar = make("progress", { "aria-label": say("work.progress") });
    const words = make("span", { class: "help", "aria-live": "off" }, say("thinking"));
    const stop = () => {
      this.job.cancel();
      fill(this.#work, make("p", {}, say("work.stopped")));
    };
    fill(this.#work, bar, row(button(say("work.stop"), stop), words));
    const draft = this.draft();
    const fields = { ...draft, ...directions, seed: Math.floor(Math.random() * SEEDS) };
    const reply = await ask("generate", fields, signal, ({ attempt = 1, digits, cells }) => {
      if (digits > 0) bar.value = digits / cells;
      else bar.removeAttribute("value");
      fill(words, say(digits > 0 ? "generate.headway" : "generate.attempt", { attempt, digits, cells }));
    }).catch((/** @type {Error} */ error) => ({ refusal: error.message }));
    if (signal.aborted) return;
    if ("refusal" in reply) return this.#refuse(reply.refusal);
    fill(this.#work, make("p", {}, say("generate.found")));
    const facts = make("p", {}, say("generate.clues", { count: reply.clues.length }));
    this.#finds.prepend(make("div", {}, picture(reply.svg), facts, button(say("paste.draft"), () => this.open(reply))));
    facts.append(" ", (await ask("rate", { puzzle: draft.puzzle, clues: reply.clues }, this.lifetime)).text);
  }
}
