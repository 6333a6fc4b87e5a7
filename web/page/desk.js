// A board with its tools, keypad and keys. Play, the exercises and Set each work at one.
import { Board } from "./board.js";
import { cellName, spotOf } from "./cells.js";
import { button, dropPassingComplaint, fillIfChanged, make } from "./dom.js";
import { Job, ask, say } from "./engine.js";
import { pairSlot, put } from "./marks.js";
import { CENTRE, COLOUR, CORNER, DIGIT, SCORE, erase } from "./tools.js";

/** @import {Marks} from "./history.js" */
/** @import {Slots} from "./marks.js" */
/** @import {Tool} from "./tools.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Desk {
  /** Whether the marks are a setter's clues, and are drawn as such. */
  asClues = false;
  onTool = () => {};
  onSelect = () => {};
  /** Returns whether it closed something. If not, Esc clears the selection. */
  onEscape = () => false;
  /** Further keys, by their letter. @type {Record<string, (() => void) | undefined>} */
  shortcuts = {};

  /** @type {Tool[]} */ #tools = [];
  #toolbar = make("div", { class: "tools", role: "group", "aria-label": say("tools") });
  #keypad = make("div", { class: "keypad", role: "group", "aria-label": say("keypad") });
  #help = make("p", { class: "help" });
  #announcer = make("p", { class: "unseen", "aria-live": "polite" });
  #undo = button(say("undo"), () => this.marks.undo());
  #redo = button(say("redo"), () => this.marks.redo());
  /** Whether the drag under way removes marks. */
  #clearing = false;
  /** The edges that the drag under way has passed, with what each held before. @type {[string, string][]} */
  #stroke = [];
  /** Whether "±" was pressed before the number of a score. */
  #minus = false;
  /** The engine's latest picture of the marks. */
  #drawn = { svg: "", repeats: /** @type {string[]} */ ([]) };
  /** What a hint shows in its place. @type {{svg: string, isStep: boolean} | undefined} */
  #shown;

  /**
   * @param {Marks} marks
   * @param {Tool[]} tools
   * @param {AbortSignal} lifetime
   * @param {Slots} given the puzzle's clues; a cell with a given digit takes no other
   */
  constructor(marks, tools, lifetime, given = new Map()) {
    this.marks = marks;
    this.given = given;
    this.tool = tools[0];
    this.drawing = new Job(lifetime);
    this.board = new Board(marks.size);
    this.board.onEdge = (from, to, continues) => this.#markEdge(from, to, continues);
    this.board.onTap = (cell) => this.marks.edit((slots) => this.tool.onTap?.(slots, cell));
    this.board.onDoubleTap = (cell) => this.#selectAlike(cell);
    this.board.onSelect = () => {
      this.#holdMinus(false);
      this.#announce();
      this.onSelect();
    };
    this.actions = make(
      "div",
      { class: "actions" },
      this.#undo,
      this.#redo,
      button(say("erase"), () => this.#erase()),
    );
    this.controls = make(
      "div",
      { class: "controls" },
      this.#toolbar,
      this.#keypad,
      this.actions,
      this.#help,
      this.#announcer,
    );
    // A click on a control leaves the keys to the grid.
    this.controls.addEventListener(
      "click",
      (event) => event.detail > 0 && this.board.element.focus({ preventScroll: true }),
    );
    addEventListener("keydown", (event) => this.#onKey(event) && event.preventDefault(), { signal: lifetime });
    this.use(marks, tools);
  }

  /** @param {Marks} marks @param {Tool[]} tools */
  use(marks, tools) {
    this.marks = marks;
    this.#tools = tools;
    const buttonOf = (/** @type {Tool} */ tool, /** @type {number} */ index) =>
      button(say(`tool.${tool.name}`), () => this.pick(this.#tools[index]), { title: tool.key.toUpperCase() });
    fillIfChanged(this.#toolbar, ...tools.map(buttonOf));
    this.pick(tools.find(({ name }) => name === this.tool.name) ?? tools[0]);
  }

  /** @param {Tool} tool */
  pick(tool) {
    this.tool = tool;
    this.board.edges = tool.edges;
    [...this.#toolbar.children].forEach((each, index) =>
      each.setAttribute("aria-pressed", String(this.#tools[index] === tool)),
    );
    const keyOf = (/** @type {string} */ value) =>
      button(value, () => this.#enter(this.#writer, value), { class: tool === COLOUR ? `colour-${value}` : tool.name });
    fillIfChanged(this.#keypad, ...(this.#writer?.values?.(this.marks.size) ?? []).map(keyOf));
    this.#holdMinus(this.#minus && tool === SCORE);
    this.#help.textContent = say(`help.${tool.name}`);
    this.onTool();
  }

  /** Shows the marks at once, and then over the engine's picture for these fields. @param {object} fields */
  async draw(fields) {
    this.#undo.setAttribute("aria-disabled", String(!this.marks.canUndo));
    this.#redo.setAttribute("aria-disabled", String(!this.marks.canRedo));
    this.#announce();
    this.#paint();
    const reply = await ask("draw", fields, this.drawing.restart());
    this.#drawn = reply;
    this.#paint();
    dropPassingComplaint();
    return reply;
  }

  /** Shows another picture of the position, or with none the user's own again. @param {string} [svg] */
  show(svg, isStep = false) {
    if (!svg && !this.#shown) return;
    this.#shown = svg ? { svg, isStep } : undefined;
    this.#paint();
  }

  #paint() {
    const { svg, isStep } = this.#shown ?? { svg: this.#drawn.svg, isStep: false };
    const { given, asClues } = this;
    this.board.show(svg, { slots: this.marks.slots, given, asClues, repeats: this.#drawn.repeats }, isStep);
  }

  /**
   * The whole view: a heading with one control, the board, and what stands beside it.
   * @param {string} title
   * @param {HTMLElement} control
   * @param {...import("./dom.js").Child} beside
   */
  laidOut(title, control, ...beside) {
    const heading = make("div", { class: "title" }, make("h1", {}, title), control);
    return make("div", { class: "desk" }, heading, this.board.element, make("div", { class: "side" }, ...beside));
  }

  /** With a tool for edges the keypad still writes digits. */
  get #writer() {
    return this.tool.enter ? this.tool : this.#tools.find((tool) => tool === DIGIT);
  }

  /** @param {Tool | undefined} tool @param {string} value */
  #enter(tool, value) {
    if (!tool || !this.#tools.includes(tool) || !tool.values?.(this.marks.size).includes(value)) return;
    const cells = this.board.selection.filter((cell) => tool === COLOUR || !this.given.has(`digit ${cell}`));
    const minus = this.#minus;
    const signless = cells.every((cell) => !Number(this.marks.slots.get(`score ${cell}`)));
    this.#holdMinus(value === "±" && signless && !minus);
    this.marks.edit((slots) => tool.enter?.(slots, cells, value, minus));
  }

  /** @param {boolean} held */
  #holdMinus(held) {
    this.#minus = held;
    [...this.#keypad.children].find((key) => key.textContent === "±")?.setAttribute("aria-pressed", String(held));
  }

  #erase() {
    this.marks.edit((slots) => erase(slots, this.board.selection, this.tool));
  }

  /** @param {string} from @param {string} to @param {boolean} continues */
  #markEdge(from, to, continues) {
    const slot = pairSlot(from, to);
    const now = this.marks.slots.get(slot);
    const next = this.tool.onEdge?.(now, from, to) ?? "";
    if (!continues) [this.#clearing, this.#stroke] = [!next, []];
    const [last, before = ""] = this.#stroke.at(-1) ?? [];
    // A drag that went too far takes the edge back as it returns.
    if (slot === last) {
      this.#stroke.pop();
      return this.marks.edit((slots) => put(slots, slot, before), true);
    }
    this.#stroke.push([slot, now ?? ""]);
    if (this.#clearing === !next) this.marks.edit((slots) => put(slots, slot, next), continues);
  }

  /** @param {string} cell */
  #selectAlike(cell) {
    const slots = new Map([...this.marks.slots, ...this.given]);
    const kinds = [this.tool.name, "digit", "colour", "centre", "corner", "score"];
    const kind = kinds.find((each) => slots.has(`${each} ${cell}`));
    if (!kind || this.tool.onTap) return;
    const alike = this.board.cells.filter((each) => slots.get(`${kind} ${each}`) === slots.get(`${kind} ${cell}`));
    this.board.select([...alike, cell]);
  }

  /** Reads out the cell at the cursor, with its marks. */
  #announce() {
    const cell = this.board.cursor;
    const held = [...this.marks.slots].filter(([slot]) => cell && slot.includes(cell));
    const told = held.map(([slot, value]) =>
      /^(pair|fact)/.test(slot) ? value : `${say(`tool.${slot.split(" ")[0]}`)} ${value}`,
    );
    this.#announcer.textContent = [cell, ...told].join(", ");
  }

  /** @param {[number, number]} step @param {boolean} shifted */
  #arrow([down, right], shifted) {
    const { board } = this;
    board.element.focus({ preventScroll: true });
    if (!board.cursor) return board.select(["r1c1"]);
    const { row, column } = spotOf(board.cursor);
    if (shifted && this.tool.edges) {
      const other = board.cellAt(row + down, column + right);
      if (other) this.#markEdge(board.cursor, other, false);
      if (other && this.tool.edges === "across") board.select([other]);
      return;
    }
    const next = cellName((row + down + board.size) % board.size, (column + right + board.size) % board.size);
    board.select(shifted ? [...board.selection, next] : [next]);
  }

  /**
   * The action of a key that needs the grid to have the focus, or nothing else to.
   * @param {KeyboardEvent} event
   * @param {boolean} command
   */
  #gridAction({ key }, command) {
    const { cursor } = this.board;
    if (key === " ") return () => this.pick(this.#tools[(this.#tools.indexOf(this.tool) + 1) % this.#tools.length]);
    if (key === "Enter" && cursor) return () => this.board.onTap(cursor);
    return command && key === "a" ? () => this.board.select(this.board.cells) : undefined;
  }

  /** @param {KeyboardEvent} event @param {boolean} command */
  #action(event, command) {
    const key = event.key.toLowerCase();
    const step = ARROWS[event.key];
    if (step) return () => this.#arrow(step, event.shiftKey || command);
    // The code, since Shift turns a digit into a sign.
    const digit = event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
    if (digit && (!event.code.startsWith("Numpad") || key === digit)) {
      const held = [this.#writer, CORNER, CENTRE, COLOUR][Number(event.shiftKey) + 2 * Number(command)];
      const tool = this.#tools.find((each) => each === held) ?? (command ? undefined : this.#writer);
      return tool && this.board.cursor ? () => this.#enter(tool, digit) : undefined;
    }
    if (command && (key === "z" || key === "y"))
      return () => (key === "y" || event.shiftKey ? this.marks.redo() : this.marks.undo());
    if (command) return undefined;
    if (key === "delete" || key === "backspace") return () => this.#erase();
    if (key === "escape") return () => this.onEscape() || this.board.select([]);
    if (key === "-" || key === "+") return () => this.#enter(this.tool, key === "-" ? "±" : "+10");
    const tool = this.#tools.find((each) => each.key === key);
    return tool ? () => this.pick(tool) : this.shortcuts[key];
  }

  /** Returns whether the key was used. @param {KeyboardEvent} event */
  #onKey(event) {
    const { target } = event;
    const typing = target instanceof Element && target.closest("input:not([type=checkbox]), textarea, select, dialog");
    if (event.altKey || typing) return false;
    const command = event.ctrlKey || event.metaKey;
    const atGrid = target === this.board.element || target === document.body;
    const action = (atGrid ? this.#gridAction(event, command) : undefined) ?? this.#action(event, command);
    action?.();
    return Boolean(action);
  }
}
