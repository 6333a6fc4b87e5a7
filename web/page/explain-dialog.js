// A small window above the page.
import { button, fill, make } from "./dom.js";

/** @import {Child} from "./dom.js" */

/**
 * Shows it, and waits until it is closed.
 * @param {string} title
 * @param {string} closing the label of its button
 * @param {AbortSignal} lifetime
 * @param {...Child} children
 */
export function showDialog(title, closing, lifetime, ...children) {
  const dialog = make("dialog", { class: "sheet", "aria-label": title });
  const close = () => dialog.close();
  const head = make("div", { class: "sheet-head" }, make("h2", {}, title), button(closing, close, { class: "main" }));
  fill(dialog, head, ...children);
  document.body.append(dialog);
  dialog.showModal();
  lifetime.addEventListener("abort", close);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.remove())));
}
