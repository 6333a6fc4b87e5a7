// A draft's solve path: its ideas up to where logic stalls, the clues that each brings in, and ways on.
import { button, fill, make, row } from "./dom.js";
import { ask, say } from "./engine.js";

/** @import {Clue, Draft, Example, Idea, Replies} from "./types.js" */

export class Path {
  element = make("details", { class: "path", open: "" });
  /** Called with the picture of a chosen idea, and with none when it is let go. @type {(svg?: string) => void} */
  onShow = () => {};
  #ways = make("div", { class: "openers" });
  /** @type {HTMLElement | undefined} */ #chosen;

  /** @param {(clue: Clue, adding: boolean) => HTMLElement} buttonFor makes one that adds or removes the clue */
  constructor(buttonFor) {
    this.buttonFor = buttonFor;
    this.clear();
  }

  clear() {
    this.letGo();
    fill(this.element);
    fill(this.#ways);
    this.element.hidden = true;
  }

  /** Returns whether an idea was showing. */
  letGo() {
    const chosen = this.#chosen;
    this.#chosen = undefined;
    chosen?.setAttribute("aria-current", "false");
    if (chosen) this.onShow();
    return Boolean(chosen);
  }

  /** Returns how the path ends. @param {Draft} draft @param {AbortSignal} signal */
  async trace(draft, signal) {
    const path = await ask("path", draft, signal);
    fill(this.element, make("summary", {}, say("path")), ...this.#partsOf(path));
    this.element.hidden = false;
    return path.status;
  }

  /** @param {Draft} draft @param {Example} solution whose clues to offer @param {string} which says so @param {AbortSignal} signal */
  async offerOpeners(draft, { digits, regions }, which, signal) {
    const { openers } = await ask("openers", { ...draft, digits, regions }, signal);
    fill(
      this.#ways,
      make("p", {}, say(openers.length > 0 ? "path.openers" : "path.no-openers", { solution: which })),
      ...openers.map((opener) => row(this.buttonFor(opener, true), make("span", { class: "help" }, opener.opens))),
    );
  }

  /** @param {Replies["path"]} path */
  #partsOf({ status, ideas, unused }) {
    const ending = status === "stuck" && ideas.length === 0 ? "no-start" : status;
    return [
      ideas.length > 0 && make("p", { class: "help" }, say("path.help")),
      ideas.length > 0 && make("ol", {}, ...ideas.map((idea) => make("li", {}, this.#buttonOf(idea)))),
      make("p", { class: "ending" }, say(`path.${ending}`)),
      this.#ways,
      unused.length > 0 &&
        make(
          "div",
          { class: "unused" },
          make("p", {}, say(status === "solved" ? "path.unused" : "path.unused-yet")),
          row(...unused.map((clue) => this.buttonFor(clue, false))),
        ),
    ];
  }

  /** @param {Idea} idea */
  #buttonOf({ title, result, hardest, clues, svg }) {
    const toggle = () => {
      const again = this.#chosen === element;
      this.letGo();
      if (again) return;
      this.#chosen = element;
      element.setAttribute("aria-current", "true");
      this.onShow(svg);
    };
    const element = button("", toggle, { class: "step", "aria-current": "false" });
    const brought = clues.map(({ text }) => text).join("; ");
    fill(
      element,
      make("b", {}, title),
      " ",
      make("span", { class: "label" }, hardest),
      brought && make("span", { class: "brought" }, say("path.first-used", { clues: brought })),
      make("span", { class: "outcome" }, result),
    );
    return element;
  }
}
