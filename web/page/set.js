// Set: placing clues freely, or drawing a solution and picking from its true clues.
import { guardedButton } from "./confirm.js";
import { Desk } from "./desk.js";
import { button, fill, fillIfChanged, fold, labelled, link, make, menu, row } from "./dom.js";
import { Job, ask, say } from "./engine.js";
import { Export } from "./export.js";
import { Generator } from "./generator.js";
import { Marks } from "./history.js";
import { addFacts, slotOf, slotsOf } from "./marks.js";
import { goTo, pasteBox, takeNotes } from "./paste.js";
import { Report } from "./report.js";
import { draftAddress, draftList, isBegun, nameIn } from "./shelf.js";
import { load, save } from "./storage.js";
import { ARROW, BORDER, DIAMOND, DIGIT, JOIN, SCORE, pickingTools } from "./tools.js";
import { drafts, partsOf } from "./works.js";

/** @import {Found, Puzzle, Replies} from "./types.js" */
/** @typedef {"clues" | "solution" | "pick"} Layer */

const SIZES = ["4", "5", "6", "7", "8", "9"];
/** @type {Layer[]} */
const LAYERS = ["clues", "solution", "pick"];

/** @param {string} size */
const blankOf = (size) => `rules: duelling-regions\nsize: ${size}\n`;

/** The name for a draft that replaces none. @param {string} blank */
const newDraftOn = (blank) => (isBegun(drafts.get(blank)) ? drafts.freeName(blank) : blank);

/** Opens the latest draft on that grid, or an empty one. @param {string} blank */
function switchTo(blank) {
  const latest = drafts.list().find(({ name }) => partsOf(name).text === blank);
  goTo(draftAddress(latest?.name ?? blank));
}

/** A pasted puzzle is a draft of its own. With no stated solution, its marks begin one. @param {Puzzle} puzzle @param {string[]} notes */
function draftFrom({ blank, size, title, author, source, clues, marks, solution = [] }, notes) {
  const name = newDraftOn(blank);
  const drawn = [...slotsOf(solution.length > 0 ? solution : marks, size)];
  drafts.amend(name, { title, author, source, clues: [...slotsOf(clues, size)], solution: drawn });
  goTo(draftAddress(name), notes);
}

/** @param {Puzzle} puzzle @returns {import("./paste.js").Way[]} */
const waysToDraft = (puzzle) => [{ label: say("paste.draft"), open: (notes) => draftFrom(puzzle, notes) }];

class Setter {
  /** @type {Layer} */ #layer = "clues";
  /** @type {Replies["true-clues"]} */ #truth = { standing: "open", clues: [], broken: [], breaches: [] };
  /** @type {string[]} */ #conflict = [];
  #tabs = LAYERS.map((layer) => button(say(`layer.${layer}`), () => this.#turnTo(layer)));
  #advice = make("div", { class: "advice" });

  /** @param {Puzzle} grid with no clues @param {string} name of the draft @param {AbortSignal} lifetime */
  constructor(grid, name, lifetime) {
    this.grid = grid;
    this.name = name;
    this.clues = new Marks(grid.size, { works: drafts, name, sheet: "clues" }, lifetime);
    this.solution = new Marks(grid.size, { works: drafts, name, sheet: "solution" }, lifetime);
    this.desk = new Desk(this.clues, this.#tools(), lifetime);
    this.report = new Report(this.clues, lifetime);
    this.studying = new Job(lifetime);
    this.listing = new Job(lifetime);
    this.export = new Export(name, () => this.#fields(), this.report, lifetime);
    this.clues.onChange = this.solution.onChange = () => this.refresh();
    this.generator = new Generator(() => this.#fields(), (found) => this.#open(found), lifetime);
    this.desk.onTool = () => this.#redraw();
    this.desk.onEscape = () => this.report.path.letGo();
    this.report.path.onShow = (svg) => this.desk.show(svg, true);
    this.report.onChecked = () => this.export.refresh();
    this.report.onConflict = (conflict) => {
      this.#conflict = conflict;
      return this.#redraw();
    };
  }

  /** What the generator has made of this draft becomes another, so that this one can be finished in other ways too. @param {Found} found */
  #open({ clues, solution }) {
    const { title, author, source } = drafts.get(this.name);
    draftFrom({ ...this.grid, title, author, source, clues, solution }, []);
  }

  async refresh() {
    this.#conflict = [];
    void this.report.check(this.#fields());
    void this.export.refresh();
    // The marks show at once, and what the engine makes of the drawn solution follows.
    this.#turnTo(this.#layer);
    this.#truth = await ask("true-clues", this.#fields(), this.studying.restart());
    this.#turnTo(this.#layer);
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
    const { standing, broken, breaches } = this.#truth;
    if (layer !== this.#layer) this.report.path.letGo();
    this.#layer = layer;
    this.#tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", String(LAYERS[index] === layer)));
    fillIfChanged(
      this.#advice,
      layer !== "clues" && (layer === "solution" || standing !== "solved") && make("p", {}, say(`drawn.${standing}`)),
      ...(layer === "solution" ? breaches : []).map((breach) => make("p", { class: "bad" }, breach)),
      layer !== "clues" && standing === "open" && row(button(say("complete"), () => this.#complete())),
      layer !== "clues" && broken.length > 0 && make("p", { class: "bad" }, say("broken")),
    );
    this.desk.asClues = layer !== "solution";
    this.desk.use(layer === "solution" ? this.solution : this.clues, this.#tools());
  }

  #redraw() {
    const { marks, ...clued } = this.#fields();
    const { broken, clues, standing } = this.#truth;
    if (this.#layer === "clues") return this.desk.draw({ ...clued, faults: this.#conflict });
    const faults = [...this.#conflict, ...broken];
    if (this.#layer === "solution")
      return this.desk.draw({ ...clued, marks, faults, showBreaches: standing === "wrong" });
    const kind = this.desk.tool.name.replace("pick-", "");
    const offers = clues.filter((clue) => slotOf(clue, this.grid.size)[0].startsWith(kind));
    return this.desk.draw({ ...clued, offers, faults });
  }

  /** Has the engine finish the solution from what is drawn and the clues. */
  async #complete() {
    fill(this.#advice, make("p", {}, say("thinking")));
    const { solutions, marks } = await ask("complete", this.#fields(), this.studying.restart()).catch((error) => {
      this.#turnTo(this.#layer);
      throw error;
    });
    if (marks.length === 0)
      return fill(
        this.#advice,
        make("p", { class: "bad" }, say(solutions === "none" ? "cannot-complete" : "solutions.unknown")),
      );
    this.solution.edit((slots) => addFacts(slots, marks, this.grid.size));
  }

  #draftsFold() {
    const list = make("div");
    const relist = () => fill(list, draftList(onRemoved, this.listing.restart()));
    // If it was this draft that went, the view must not go on showing it.
    const onRemoved = () => (drafts.has(this.name) ? relist() : goTo(draftAddress(this.name)));
    const begin = button(say("new-draft"), () => goTo(draftAddress(newDraftOn(this.grid.blank))));
    const element = fold(say("your-drafts"), list, row(begin, link("#/play/pick", say("to-backup"))));
    element.addEventListener("toggle", () => element.open && relist());
    return element;
  }

  view() {
    const { grid, desk } = this;
    /** @type {[string, string][]} */
    const sizes = SIZES.map((size) => [blankOf(size), `${size}×${size}`]);
    if (!grid.duels) sizes.push([grid.blank, say("pasted-grid")]);
    const question = () => say(this.#layer === "solution" ? "clear.ask-solution" : "clear.ask-clues");
    return desk.laidOut(
      say("set-title"),
      labelled(say("size"), menu(sizes, grid.blank, switchTo)),
      this.report.verdict,
      make("div", { class: "layers", role: "group", "aria-label": say("layers") }, ...this.#tabs),
      desk.controls,
      this.#advice,
      ...takeNotes(),
      this.report.findings,
      this.generator.element,
      this.export.element,
      this.#draftsFold(),
      fold(say("import"), pasteBox(waysToDraft, { withSolution: true })),
      fold(say("keys"), make("p", {}, say("keys.set")), make("p", {}, say("keys.common"))),
      row(guardedButton(say("clear"), question, () => desk.marks.edit((slots) => slots.clear()))),
    );
  }
}

/** @param {string[]} rest of the address @param {AbortSignal} lifetime */
export async function setRoute([place, ...rest], lifetime) {
  const name = place === "draft" ? nameIn(rest) : load("setting", { blank: blankOf("6") }).blank;
  history.replaceState(null, "", draftAddress(name));
  const { puzzles, faults } = await ask("read", { text: name }, lifetime);
  if (puzzles.length === 0) throw new Error(faults[0]);
  save("setting", { blank: name });
  const setter = new Setter(puzzles[0], name, lifetime);
  await setter.refresh();
  return setter.view();
}
