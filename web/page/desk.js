// A board with its tools, keypad and keys. Play, the exercises and Set each work at one.
import { Board, cellName, spotOf } from "./board.js";
import { button, dropPassingComplaint, fill, make } from "./dom.js";
import { Job, ask, say } from "./engine.js";
import { pairSlot, put } from "./marks.js";
import { CENTRE, COLOUR, CORNER, DIGIT, erase } from "./tools.js";

/** @import {Marks} from "./marks.js" */
/** @import {Tool} from "./tools.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Desk {
  /** Cells with a given digit, which take no other. @type {string[]} */
  fixed = [];
  onTool = () => {};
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

  /** @param {Marks} marks @param {Tool[]} tools @param {AbortSignal} lifetime */
  constructor(marks, tools, lifetime) {
    this.marks = marks;
    this.tool = tools[0];
    this.drawing = new Job(lifetime);
    this.board = new Board(marks.size);
    this.board.onEdge = (from, to, continues) => this.#markEdge(from, to, continues);
    this.board.onTap = (cell) => this.marks.edit((slots) => this.tool.onTap?.(slots, cell));
    this.board.onDoubleTap = (cell) => this.#selectAlike(cell);
    this.board.onSelect = () => this.#announce();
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
    const buttonOf = (/** @type {Tool} */ tool) =>
      button(say(`tool.${tool.name}`), () => this.pick(tool), {
        "data-tool": tool.name,
        title: tool.key.toUpperCase(),
      });
    fill(this.#toolbar, ...tools.map(buttonOf));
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
    fill(this.#keypad, ...(this.#writer?.values?.(this.marks.size) ?? []).map(keyOf));
    this.#help.textContent = say(`help.${tool.name}`);
    this.onTool();
  }

  /** Shows the engine's picture for these fields. @param {object} fields */
  async draw(fields) {
    this.#undo.setAttribute("aria-disabled", String(!this.marks.canUndo));
    this.#redo.setAttribute("aria-disabled", String(!this.marks.canRedo));
    this.#announce();
    const reply = await ask("draw", fields, this.drawing.restart());
    this.board.show(reply.svg, true);
    dropPassingComplaint();
    return reply;
  }

  /** Shows another picture until the next `draw`. @param {string} svg */
  show(svg) {
    this.drawing.cancel();
    this.board.show(svg, false);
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
    const cells = this.board.selection.filter((cell) => tool === COLOUR || !this.fixed.includes(cell));
    this.marks.edit((slots) => tool.enter?.(slots, cells, value));
  }

  #erase() {
    this.marks.edit((slots) => erase(slots, this.board.selection, this.tool));
  }

  /** @param {string} from @param {string} to @param {boolean} continues */
  #markEdge(from, to, continues) {
    const slot = pairSlot(from, to);
    const next = this.tool.onEdge?.(this.marks.slots.get(slot), from, to) ?? "";
    if (!continues) this.#clearing = !next;
    if (this.#clearing === !next) this.marks.edit((slots) => put(slots, slot, next), continues);
  }

  /** @param {string} cell */
  #selectAlike(cell) {
    const { slots } = this.marks;
    const kind = [this.tool.name, "digit", "colour", "centre"].find((each) => slots.has(`${each} ${cell}`));
    if (kind && !this.tool.onTap)
      this.board.select(
        this.board.cells.filter((each) => slots.get(`${kind} ${each}`) === slots.get(`${kind} ${cell}`)),
      );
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
  #gridAction({ key, shiftKey }, command) {
    const step = ARROWS[key];
    const { cursor } = this.board;
    if (step) return () => this.#arrow(step, shiftKey || command);
    if (key === " ") return () => this.pick(this.#tools[(this.#tools.indexOf(this.tool) + 1) % this.#tools.length]);
    if (key === "Enter" && cursor) return () => this.board.onTap(cursor);
    return command && key === "a" ? () => this.board.select(this.board.cells) : undefined;
  }

  /** @param {KeyboardEvent} event @param {boolean} command */
  #action(event, command) {
    const key = event.key.toLowerCase();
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
    if (key === "escape") return () => this.board.select([]);
    if (key === "-" || key === "+") return () => this.#enter(this.tool, key === "-" ? "±" : "+10");
    const tool = this.#tools.find((each) => each.key === key);
    return tool ? () => this.pick(tool) : this.shortcuts[key];
  }

  /** Returns whether the key was used. @param {KeyboardEvent} event */
  #onKey(event) {
    const { target } = event;
    if (event.altKey || (target instanceof Element && target.matches("input:not([type=checkbox]), textarea, select")))
      return false;
    const command = event.ctrlKey || event.metaKey;
    const atGrid = target === this.board.element || target === document.body;
    const action = (atGrid ? this.#gridAction(event, command) : undefined) ?? this.#action(event, command);
    action?.();
    return Boolean(action);
  }
}
