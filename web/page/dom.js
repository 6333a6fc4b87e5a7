// Builds elements. Words always go in as text; only the engine's own pictures go in as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...Child} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...present(children));
  return element;
}

/** @param {Element} element @param {...Child} children */
export const fill = (element, ...children) => element.replaceChildren(...present(children));

/**
 * As `fill`, but leaves children alone that read the same as the new ones. A button that is replaced while a finger is
 * on it never gets its click, and loses the focus. Buttons that read the same must do the same.
 * @param {Element} element
 * @param {...(HTMLElement | false)} children
 */
export function fillIfChanged(element, ...children) {
  const reading = (/** @type {Element[]} */ all) => JSON.stringify(all.map((each) => [each.className, each.textContent]));
  const wanted = children.filter((child) => child !== false);
  if (reading(wanted) !== reading([...element.children])) fill(element, ...wanted);
}

/** @param {string} label @param {() => unknown} action @param {Record<string, string>} attributes */
export function button(label, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** @param {string} href @param {string} label @param {string} style */
export const link = (href, label, style = "") => make("a", { href, class: style }, label);

/** @param {...Child} children */
export const row = (...children) => make("div", { class: "row" }, ...children);

/** @param {string} summary @param {...Child} children */
export const fold = (summary, ...children) => make("details", {}, make("summary", {}, summary), ...children);

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) => make("label", {}, make("span", {}, label), control);

/** @param {string} svg */
export const picture = (svg) => Object.assign(make("div", { class: "picture" }), { innerHTML: svg });

/**
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} onPick
 */
export function menu(options, chosen, onPick) {
  const select = make("select", {}, ...options.map(([value, label]) => make("option", { value }, label)));
  select.value = chosen;
  select.addEventListener("change", () => onPick(select.value));
  return select;
}

const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));

/**
 * Says what went wrong, above whatever is showing.
 * @param {string} message empty to clear it
 * @param {boolean} passing whether it is over once the engine draws again
 */
export function complain(message, passing = false) {
  fill(trouble, message && make("p", { class: passing ? "passing" : "" }, message));
}

export const dropPassingComplaint = () => trouble.querySelector(".passing")?.remove();
