// Asks what a shape in a link means, with the shape shown.
import { button, make, picture } from "./dom.js";

/** @typedef {{text: string, svg: string, choices: {read: string, label: string}[]}} Question */

/**
 * @param {Question} question
 * @param {string} answered the earlier answers, as the request's `read`
 * @param {(read: string) => unknown} onAnswer is given them with the new one
 */
export function questionBox({ text, svg, choices }, answered, onAnswer) {
  const buttons = choices.map(({ read, label }) => button(label, () => onAnswer(answered ? `${answered},${read}` : read)));
  return make("fieldset", { class: "shape-question" }, make("legend", {}, text), picture(svg), make("div", {}, ...buttons));
}
