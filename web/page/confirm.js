// Asks before work is cleared or deleted.
import { button, make, row } from "./dom.js";
import { say } from "./engine.js";

/**
 * A button that does its action only once the user has answered the question with its label.
 * @param {string} label
 * @param {() => string} question
 * @param {() => unknown} action
 * @param {Record<string, string>} attributes
 */
export const guardedButton = (label, question, action, attributes = {}) => {
  const element = button(label, ask, attributes);
  function ask() {
    const words = question();
    const agree = () => {
      dialog.close();
      return action();
    };
    const answers = row(
      button(say("cancel"), () => dialog.close()),
      button(label, agree, { class: "main" }),
    );
    const dialog = make("dialog", { class: "sheet", "aria-label": words }, make("p", {}, words), answers);
    dialog.addEventListener("close", () => dialog.remove());
    // Beside its button, it goes when the view does.
    element.after(dialog);
    dialog.showModal();
  }
  return element;
};
