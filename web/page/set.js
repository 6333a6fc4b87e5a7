// Set: placing clues freely, or drawing a solution and picking from its true clues.
import { Desk } from "./desk.js";
import { button, fill, fold, labelled, make, menu, row } from "./dom.js";
import { Job, ask, say } from "./engine.js";
import { Export } from "./export.js";
import { Marks, addFacts, slotOf } from "./marks.js";
import { pasteBox } from "./paste.js";
import { Report } from "./report.js";
import { load, save } from "./storage.js";
import { ARROW, BORDER, DIAMOND, DIGIT, JOIN, SCORE, pickingTools } from "./tools.js";

/** @import {Puzzle, Replies} from "./types.js" */
/** @typedef {"clues" | "solution" | "pick"} Layer */

const SIZES = ["4", "5", "6", "7", "8", "9"];
/** @type {Layer[]} */
const LAYERS = ["clues", "solution", "pick"];

/** @param {string} size */
const blankOf = (size) => `rules: duelling-regions\nsize: ${size}\n`;

/** Each size and rule set has a draft of its own, so that changing them loses nothing. @param {string} blank */
const draftOf = (blank) =>
  load(`draft:${blank}`, {
    title: "",
    author: "",
    clues: /** @type {[string, string][]} */ ([]),
    solution: /** @type {[string, string][]} */ ([]),
  });

/**
 * What `switchTo` hands to the next view: the blank grid, and a puzzle to put on it.
 * @type {{blank: string, pasted?: Puzzle}}
 */
let opening = { blank: "" };

/** @param {string} blank @param {Puzzle} [pasted] */
function switchTo(blank, pasted) {
  opening = { blank, pasted };
  save("setting", { blank });
  dispatchEvent(new Event("hashchange"));
}

class Setter {
  /** @type {Layer} */ #layer = "clues";
  /** @type {Replies["true-clues"]} */ #truth = { standing: "open", clues: [], broken: [] };
  /** @type {string[]} */ #conflict = [];
  #tabs = LAYERS.map((layer) => button(say(`layer.${layer}`), () => this.#turnTo(layer)));
  #advice = make("div", { class: "advice" });

  /** @param {Puzzle} grid with no clues @param {AbortSignal} lifetime */
  constructor(grid, lifetime) {
    this.grid = grid;
    this.draft = draftOf(grid.blank);
    this.clues = new Marks(grid.size, this.draft.clues);
    this.solution = new Marks(grid.size, this.draft.solution);
    this.desk = new Desk(this.clues, this.#tools(), lifetime);
    this.report = new Report(this.clues, lifetime);
    this.studying = new Job(lifetime);
    const exported = () => ({
      ...this.#fields(),
      digits: this.report.solution?.digits,
      regions: this.report.solution?.regions,
    });
    this.export = new Export(this.draft, exported, () => this.#keep(), lifetime);
    this.clues.onChange = this.solution.onChange = () => this.refresh();
    this.desk.onTool = () => this.#redraw();
    this.report.onChecked = (conflict) => {
      this.#conflict = conflict;
      return Promise.all([conflict.length > 0 && this.#redraw(), this.export.refresh()]);
    };
  }

  /** Replaces the clues as one edit, which can be undone. @param {Puzzle} puzzle */
  take(puzzle) {
    this.clues.edit((slots) => {
      slots.clear();
      addFacts(slots, puzzle.clues, puzzle.size);
    });
  }

  async refresh() {
    this.#keep();
    this.#conflict = [];
    void this.report.check(this.#fields());
    void this.export.refresh();
    this.#truth = await ask("true-clues", this.#fields(), this.studying.restart());
    this.#turnTo(this.#layer);
  }

  #keep() {
    save(`draft:${this.grid.blank}`, {
      ...this.draft,
      clues: [...this.clues.slots],
      solution: [...this.solution.slots],
    });
  }

  #fields() {
    return { puzzle: this.grid.blank, clues: this.clues.fields().marks, marks: this.solution.fields().marks };
  }

  #tools() {
    const { duels, regionsKnown, size } = this.grid;
    if (this.#layer === "solution") return [DIGIT, ...(regionsKnown ? [] : [BORDER, JOIN])];
    if (this.#layer === "clues")
      return [...(duels ? [ARROW, DIAMOND, SCORE] : []), ...(duels || regionsKnown ? [] : [BORDER]), DIGIT];
    const { pair, score, digit } = pickingTools(this.#truth.clues, size);
    return [...(regionsKnown ? [] : [pair]), ...(duels ? [score] : []), digit];
  }

  /** @param {Layer} layer */
  #turnTo(layer) {
    const { standing, broken } = this.#truth;
    this.#layer = layer;
    this.#tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", String(LAYERS[index] === layer)));
    fill(
      this.#advice,
      layer !== "clues" && (layer === "solution" || standing !== "solved") && make("p", {}, say(`drawn.${standing}`)),
      layer !== "clues" && standing !== "solved" && row(button(say("complete"), () => this.#complete())),
      layer !== "clues" && broken.length > 0 && make("p", { class: "bad" }, say("broken")),
    );
    this.desk.use(layer === "solution" ? this.solution : this.clues, this.#tools());
  }

  #redraw() {
    const { marks, ...clued } = this.#fields();
    const { broken, clues } = this.#truth;
    if (this.#layer === "clues") return this.desk.draw({ ...clued, faults: this.#conflict });
    if (this.#layer === "solution") return this.desk.draw({ ...clued, marks, faults: broken });
    const kind = this.desk.tool.name.replace("pick-", "");
    const offers = clues.filter((clue) => slotOf(clue, this.grid.size)[0].startsWith(kind));
    return this.desk.draw({ ...clued, offers, faults: broken });
  }

  /** Has the engine finish the solution from what is drawn and the clues. */
  async #complete() {
    fill(this.#advice, make("p", {}, say("thinking")));
    const { solutions, marks } = await ask("complete", this.#fields(), this.studying.restart());
    if (marks.length === 0)
      return fill(
        this.#advice,
        make("p", { class: "bad" }, say(solutions === "none" ? "cannot-complete" : "solutions.unknown")),
      );
    this.solution.edit((slots) => addFacts(slots, marks, this.grid.size));
  }

  view() {
    const { grid, desk } = this;
    /** @type {[string, string][]} */
    const sizes = SIZES.map((size) => [blankOf(size), `${size}×${size}`]);
    if (!grid.duels) sizes.push([grid.blank, say("pasted-grid")]);
    return desk.laidOut(
      say("set-title"),
      labelled(say("size"), menu(sizes, grid.blank, switchTo)),
      this.report.verdict,
      make("div", { class: "layers", role: "group", "aria-label": say("layers") }, ...this.#tabs),
      desk.controls,
      this.#advice,
      this.report.findings,
      this.export.element,
      fold(
        say("import"),
        pasteBox((puzzle) => switchTo(puzzle.blank, puzzle)),
      ),
      fold(say("keys"), make("p", {}, say("keys.set")), make("p", {}, say("keys.common"))),
      row(button(say("clear"), () => desk.marks.edit((slots) => slots.clear()))),
    );
  }
}

/** @param {AbortSignal} lifetime */
async function setView(lifetime) {
  const { pasted } = opening;
  opening = { blank: opening.blank || load("setting", { blank: blankOf("6") }).blank };
  const [grid] = (await ask("read", { text: opening.blank }, lifetime)).puzzles;
  if (pasted) save(`draft:${grid.blank}`, { ...draftOf(grid.blank), title: pasted.title, author: pasted.author });
  const setter = new Setter(grid, lifetime);
  if (pasted) setter.take(pasted);
  await setter.refresh();
  return setter.view();
}

/** @param {string[]} rest of the address @param {AbortSignal} lifetime */
export const setRoute = (rest, lifetime) => setView(lifetime);
