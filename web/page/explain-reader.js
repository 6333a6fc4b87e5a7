// A walkthrough inside the page. It is the one that `solve --format html` writes, with the same script and styles, in a
// shadow root that keeps those styles and the page's apart.
import { make } from "./dom.js";
import { stepThrough } from "./walkthrough.js";

/** @import {Rendered} from "./explain-types.js" */

const STYLE_SHEETS = ["walkthrough.css", "grid.css", "explain-reader.css"];

/** @type {Promise<CSSStyleSheet[]> | undefined} */
let loading;

/** Fetched once, so that a walkthrough never shows unstyled. */
function styleSheets() {
  loading ??= Promise.all(
    STYLE_SHEETS.map(async (name) => {
      const text = await (await fetch(new URL(name, import.meta.url))).text();
      return new CSSStyleSheet().replace(text);
    }),
  );
  loading.catch(() => (loading = undefined));
  return loading;
}

/**
 * Lays the walkthrough out. Call `start` once the element is in the page.
 * @param {Rendered} rendered
 * @param {string} style a class of the element
 */
export async function readerOf({ html, lang }, style = "") {
  const element = make("div", { class: `reader ${style}`, lang });
  const root = element.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = await styleSheets();
  // The engine has escaped every word in it.
  root.innerHTML = html;
  /** @param {Parameters<typeof stepThrough>[1]} options @param {(id: string) => void} [onLink] */
  const start = (options, onLink) => {
    const stepper = stepThrough(root, options);
    // The walkthrough's links are to "#step-3", which here would be an address of the page.
    root.addEventListener("click", (event) => {
      const target = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
      if (!target || target.startsWith("#/")) return;
      event.preventDefault();
      onLink?.(target.slice(1));
      stepper.jumpTo(target.slice(1));
    });
    return stepper;
  };
  return { element, root, start };
}
