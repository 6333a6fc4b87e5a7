// The grid on the page: shows the engine's picture, keeps the selection, and turns the pointer into cells and
// edges.
import { make } from "./dom.js";
import { say } from "./engine.js";

/**
 * Rows and columns count from 0; a fraction is a place inside the cell.
 * @typedef {{row: number, column: number}} Spot
 */

const CELL = 60;
/** In cells. A tap further than this from the centre means the nearest edge. */
const CORE = 0.22;
/** In cells. A drag counts as passing a centre or a corner that it comes this near. */
const SNAP = 0.42;

/** @param {number} row @param {number} column */
export const cellName = (row, column) => `r${row + 1}c${column + 1}`;
/** @param {string} cell @returns {Spot} */
export const spotOf = (cell) => ({ row: Number(cell[1]) - 1, column: Number(cell[3]) - 1 });

export class Board {
  /** The last is where the keyboard is. @type {string[]} */
  selection = [];
  /**
   * How the tool at hand takes edges: by dragging along them, across them, by taps alone, or not at all.
   * @type {"along" | "across" | "tap" | undefined}
   */
  edges;
  /** `continues` within one drag. @type {(from: string, to: string, continues: boolean) => void} */
  onEdge = () => {};
  /** @type {(cell: string) => void} */
  onTap = () => {};
  /** @type {(cell: string) => void} */
  onDoubleTap = () => {};
  onSelect = () => {};

  /** @type {{start: Spot, node?: Spot, drawn: boolean, removing: boolean} | undefined} */
  #drag;
  #highlights = document.createElementNS("http://www.w3.org/2000/svg", "path");

  /** @param {number} size */
  constructor(size) {
    this.size = size;
    this.element = make("div", { class: "board", tabindex: "0", role: "application", "aria-label": say("grid") });
    this.#highlights.setAttribute("class", "selected");
    this.element.addEventListener("pointerdown", (event) => this.#press(event));
    this.element.addEventListener("pointermove", (event) => this.#move(event));
    this.element.addEventListener("pointerup", () => this.#release());
    this.element.addEventListener("pointercancel", () => (this.#drag = undefined));
    // Despite `touch-action`, Chromium takes a quick drag for a fling, and the next tap anywhere would only stop that.
    this.element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    this.element.addEventListener("dblclick", () => !this.edges && this.cursor && this.onDoubleTap(this.cursor));
  }

  get cursor() {
    return this.selection.at(-1);
  }

  get cells() {
    return Array.from({ length: this.size ** 2 }, (_, index) =>
      cellName(Math.floor(index / this.size), index % this.size),
    );
  }

  /** @param {string} svg @param {boolean} withSelection if not, it shows again when it changes */
  show(svg, withSelection) {
    this.element.innerHTML = svg;
    if (withSelection) this.element.firstElementChild?.append(this.#highlights);
  }

  /** @param {string[]} cells */
  select(cells) {
    this.selection = [...new Set([...cells].reverse())].reverse();
    const square = (/** @type {Spot} */ { row, column }) => `M${column * CELL + 4} ${row * CELL + 4}h52v52h-52z`;
    this.#highlights.setAttribute("d", this.selection.map(spotOf).map(square).join(""));
    this.element.firstElementChild?.append(this.#highlights);
    this.onSelect();
  }

  /** The cell at that place, if it is on the grid. @param {number} row @param {number} column */
  cellAt(row, column) {
    const inside = Math.min(row, column) >= 0 && Math.max(row, column) < this.size;
    return inside ? cellName(Math.floor(row), Math.floor(column)) : undefined;
  }

  /** @param {PointerEvent} event @returns {Spot} */
  #spotOf(event) {
    const svg = /** @type {SVGSVGElement | null} */ (this.element.firstElementChild);
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg?.getScreenCTM()?.inverse());
    return { row: y / CELL, column: x / CELL };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const start = this.#spotOf(event);
    const cell = this.cellAt(start.row, start.column);
    const adds = event.shiftKey || event.ctrlKey || event.metaKey;
    this.element.setPointerCapture(event.pointerId);
    this.#drag = { start, drawn: false, removing: adds && this.selection.includes(cell ?? "") };
    if (!this.edges && !adds) this.select([]);
    this.#move(event);
    if (!this.edges && cell) this.onTap(cell);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#drag || !event.isPrimary) return;
    const spot = this.#spotOf(event);
    if (this.edges) return this.#trace(spot, this.#drag);
    const cell = this.cellAt(spot.row, spot.column);
    if (!cell || cell === (this.#drag.removing ? undefined : this.cursor)) return;
    this.select(this.#drag.removing ? this.selection.filter((each) => each !== cell) : [...this.selection, cell]);
  }

  /**
   * Borders are drawn from corner to corner, and joins from centre to centre.
   * @param {Spot} spot
   * @param {{node?: Spot, drawn: boolean}} drag
   */
  #trace(spot, drag) {
    if (this.edges === "tap") return;
    const offset = this.edges === "across" ? 0.5 : 0;
    const node = { row: Math.round(spot.row - offset) + offset, column: Math.round(spot.column - offset) + offset };
    if (Math.hypot(node.row - spot.row, node.column - spot.column) > SNAP) return;
    let at = drag.node ?? node;
    // A quick drag passes several nodes between two events.
    while ((at.row === node.row) !== (at.column === node.column)) {
      const [down, right] = [Math.sign(node.row - at.row), Math.sign(node.column - at.column)];
      const [row, column] = [at.row + down / 2, at.column + right / 2];
      const [rows, columns] = this.edges === "across" ? [down / 2, right / 2] : [right / 2, down / 2];
      const [from, to] = [this.cellAt(row - rows, column - columns), this.cellAt(row + rows, column + columns)];
      if (from && to) this.onEdge(from, to, drag.drawn);
      drag.drawn ||= Boolean(from && to);
      at = { row: at.row + down, column: at.column + right };
    }
    drag.node = node;
  }

  #release() {
    const drag = this.#drag;
    this.#drag = undefined;
    if (!drag || drag.drawn || !this.edges) return;
    const { row, column } = drag.start;
    const [down, right] = [(row % 1) - 0.5, (column % 1) - 0.5];
    const cell = this.cellAt(row, column);
    const other =
      Math.abs(down) > Math.abs(right)
        ? this.cellAt(row + Math.sign(down), column)
        : this.cellAt(row, column + Math.sign(right));
    if (cell && other && Math.max(Math.abs(down), Math.abs(right)) > CORE) return this.onEdge(cell, other, false);
    this.select(cell ? [cell] : []);
  }
}
