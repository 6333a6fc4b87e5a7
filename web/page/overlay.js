// Draws the user's marks over the engine's picture, so that a mark shows at once however busy the engine is.
import { CELL, cellName, spotOf } from "./cells.js";

/** @import {Slots} from "./marks.js" */

/**
 * @typedef {object} Overlay
 * @property {Slots} slots
 * @property {Slots} given the puzzle's clues
 * @property {boolean} asClues whether the slots are a setter's clues
 * @property {string[]} repeats cells whose digit is red
 */

/** From the cell's centre. The lower right corner is left to the score, and the edges' middles to the arrows. */
const CORNER_SPOTS = [-20, -19, 20, -19, -20, 19, -10, -19, 10, -19, -10, 19, 0, -19, 0, 19, -22, -4];
/** Along and across its edge, pointing forwards. These outlines are those of clue_marks.cpp. */
const ARROW = [13, 0, 2, 9, 2, 3, -11, 3, -11, -3, 2, -3, 2, -9];
const DIAMOND = [8, 0, 0, 8, -8, 0, 0, -8];

/** @param {string} tag @param {string} style @param {Record<string, string | number>} attributes */
export function shape(tag, style, attributes = {}, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries({ class: style, ...attributes })) element.setAttribute(name, `${value}`);
  element.textContent = text;
  return element;
}

/** @param {string} cell */
function centreOf(cell) {
  const { row, column } = spotOf(cell);
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}

/** @param {Element} text one of the engine's figures */
const cellUnder = (text) =>
  cellName(Math.floor(Number(text.getAttribute("y")) / CELL), Math.floor(Number(text.getAttribute("x")) / CELL));

/** `down` is to the middle of the text's height. @param {string} style @param {string} cell @param {string} words */
function figure(style, cell, words, size = 34, right = 0, down = 0) {
  const { x, y } = centreOf(cell);
  return shape("text", style, { x: x + right, y: y + down + Math.round(size * 0.35), "font-size": size }, words);
}

/** @param {string} style @param {string} from @param {string} to @param {number[]} outline pairs, as in ARROW */
function onEdge(style, from, to, outline) {
  const [a, b] = [centreOf(from), centreOf(to)];
  const [x, y] = [(b.x - a.x) / CELL, (b.y - a.y) / CELL];
  const points = [];
  for (let at = 0; at < outline.length; at += 2) {
    const [along, across] = outline.slice(at);
    points.push(`${(a.x + b.x) / 2 + along * x - across * y} ${(a.y + b.y) / 2 + along * y + across * x}`);
  }
  return shape("path", style, { d: `M${points.join("L")}${points.length > 2 ? "Z" : ""}` });
}

/** The marks between touching cells. The engine draws those that reach further. @param {Slots} slots */
function pairsIn(slots) {
  return [...slots]
    .filter(([slot]) => slot.startsWith("pair"))
    .map(([, fact]) => ({ a: fact.slice(0, 4), sign: fact.slice(4, -4), b: fact.slice(-4) }))
    .filter(({ a, b }) => Math.hypot(centreOf(a).x - centreOf(b).x, centreOf(a).y - centreOf(b).y) === CELL);
}

/** @param {Overlay} overlay */
const edgeLines = ({ slots, asClues }) =>
  pairsIn(slots).map(({ a, sign, b }) =>
    sign === "~"
      ? onEdge("own-join", a, b, [-7, 0, 7, 0])
      : onEdge(asClues ? "border" : "own-border", a < b ? a : b, a < b ? b : a, [0, -CELL / 2, 0, CELL / 2]),
  );

/** @param {Slots} slots */
const duelClues = (slots) =>
  pairsIn(slots).flatMap(({ a, sign, b }) => {
    if (sign === "<>") return onEdge("diamond", a, b, DIAMOND);
    return sign === ">" || sign === "<" ? onEdge("arrow", sign === ">" ? a : b, sign === ">" ? b : a, ARROW) : [];
  });

/** Short lines keep clear of the arrows and joins at the edges. @param {string} style @param {string} cell @param {string} digits */
function centreMarks(style, cell, digits) {
  const count = Math.ceil(digits.length / 3);
  const [width, size] = [Math.ceil(digits.length / count), count > 2 ? 16 : 18];
  return Array.from({ length: count }, (_, line) =>
    figure(style, cell, digits.slice(line * width, (line + 1) * width), size, 0, (line - (count - 1) / 2) * (size - 2)),
  );
}

/** @param {Overlay} overlay @param {Set<string>} taken cells in which the engine has drawn a figure */
function figures({ slots, given, asClues }, taken) {
  /** @param {string} cell */
  const isFree = (cell) => !taken.has(cell) && !slots.has(`digit ${cell}`);
  const candidates = [...given].filter(([slot]) => slot.startsWith("centre"));
  return [...new Map([...candidates, ...slots])].flatMap(([slot, value]) => {
    const [kind, cell] = slot.split(" ");
    if (kind === "score") return figure("score", cell, value.replace(/^(?=[1-9])/, "+").replace("-", "−"), 13, 26, 21);
    if (kind === "digit" && !taken.has(cell)) return figure(asClues ? "given" : "digit", cell, value);
    if (kind === "centre" && isFree(cell)) return centreMarks(slots.has(slot) ? "own-pencil" : "pencil", cell, value);
    if (kind !== "corner" || !isFree(cell)) return [];
    return [...value].map((digit, at) => figure("own-pencil", cell, digit, 16, ...CORNER_SPOTS.slice(2 * at)));
  });
}

/** The player's colours and the pieces' own tints would be taken for each other. @param {Element} svg @param {Slots} slots */
function tint(svg, slots) {
  const tints = [...slots].flatMap(([slot, colour]) => {
    const [kind, cell] = slot.split(" ");
    if (kind !== "colour") return [];
    const { x, y } = centreOf(cell);
    return shape("rect", `t${Number(colour) - 1}`, { x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL });
  });
  if (tints.length === 0) return;
  for (const own of svg.querySelectorAll("rect[class^='t']")) own.remove();
  svg.querySelector(".paper")?.after(...tints);
}

/** The picture may be an edit behind, so its own copy of the marks goes. @param {Element} svg @param {Overlay} overlay */
function clearMarks(svg, overlay) {
  const lines = new Set(edgeLines(overlay).map((line) => line.getAttribute("d")));
  for (const line of svg.querySelectorAll(".own-border")) {
    const path = line.getAttribute("d");
    if (!lines.has(path)) svg.querySelector(`.border[d='${path}']`)?.setAttribute("class", "open");
  }
  const clues = overlay.asClues ? ", .given, .arrow, .diamond, .score" : "";
  for (const mark of svg.querySelectorAll(`:scope > :is(.own-border, .own-join, .own-pencil, .digit${clues})`))
    mark.remove();
}

/**
 * @param {Element} svg
 * @param {Overlay} overlay
 * @param {boolean} isStep whether it is a step's picture, whose digits and borders are those of the argument
 */
export function drawOver(svg, overlay, isStep) {
  if (!isStep) clearMarks(svg, overlay);
  const slots = new Map([...overlay.slots].filter(([slot, value]) => !isStep || /^(co|centre)/.test(slot) || value[4] === "~"));
  const drawn = svg.querySelectorAll(":scope > text:is(.given, .digit, .placed, .pencil, .struck)");
  const taken = new Set([...drawn].map(cellUnder));
  tint(svg, slots);
  svg.querySelector(":scope > :is(.arrow, .diamond, text)")?.before(...edgeLines({ ...overlay, slots }));
  svg.append(...(overlay.asClues ? duelClues(slots) : []), ...figures({ ...overlay, slots }, taken));
  for (const digit of isStep ? [] : svg.querySelectorAll(":scope > :is(.given, .digit)"))
    digit.classList.toggle("repeated", overlay.repeats.includes(cellUnder(digit)));
}
