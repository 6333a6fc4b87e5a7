// The hint ladder beside a desk: each press says a little more, and draws it on the grid.
import { button, fill, fold, link, make, row } from "./dom.js";
import { Job, lessonNamed, say } from "./engine.js";
import { addFacts, removeFacts } from "./marks.js";
import { stepList } from "./steps.js";

/** @import {Desk} from "./desk.js" */
/** @import {Hint} from "./types.js" */

const TOP_LEVEL = 4;

export class Ladder {
  element = make("section", { class: "hint", "aria-live": "polite" });
  #level = 0;

  /**
   * @param {Desk} desk
   * @param {(fields: {level: number, why: boolean}, signal: AbortSignal) => Promise<Hint>} fetchHint
   * @param {() => unknown} redraw shows the player's own grid again
   * @param {AbortSignal} lifetime
   */
  constructor(desk, fetchHint, redraw, lifetime) {
    this.desk = desk;
    this.fetchHint = fetchHint;
    this.redraw = redraw;
    this.job = new Job(lifetime);
    desk.actions.append(button(say("hint"), () => this.climb(), { class: "main", title: "H" }));
    desk.shortcuts.h = () => this.climb();
  }

  /** Any edit makes the hint stale. */
  close() {
    this.job.cancel();
    this.#level = 0;
    fill(this.element);
  }

  /** @param {number} level @param {boolean} why */
  async climb(level = Math.min(this.#level + 1, TOP_LEVEL), why = false) {
    const signal = this.job.restart();
    const waiting = row(make("span", {}, say("thinking")), this.#closer());
    const timer = setTimeout(() => this.element.append(waiting), 300);
    try {
      this.#show(await this.fetchHint({ level, why }, signal), level);
    } finally {
      clearTimeout(timer);
      waiting.remove();
    }
  }

  #closer() {
    return button(say("close"), () => {
      this.close();
      this.desk.board.element.focus({ preventScroll: true });
      return this.redraw();
    });
  }

  /** @param {(slots: import("./marks.js").Slots) => unknown} change */
  #edit(change) {
    this.desk.marks.edit(change);
    this.desk.board.element.focus({ preventScroll: true });
  }

  /** What the player can do next. @param {Hint} hint @param {number} level */
  #offers({ status, steps, marks, mistakes }, level) {
    const { size } = this.desk.marks;
    if (status === "mistake") {
      return [
        steps.length === 0 && button(say("why-wrong"), () => this.climb(1, true), { class: "main" }),
        button(say("remove-wrong"), () => this.#edit((slots) => removeFacts(slots, mistakes, size))),
      ];
    }
    if (status === "hint" && level < TOP_LEVEL)
      return [button(say(`more.${level}`), () => this.climb(), { class: "main" })];
    return [
      marks.length > 0 &&
        button(say("mark-it"), () => this.#edit((slots) => addFacts(slots, marks, size)), { class: "main" }),
    ];
  }

  /** @param {Hint} hint @param {number} level */
  #show(hint, level) {
    const isMove = hint.status === "hint";
    const hadFocus = this.element.contains(document.activeElement);
    const lessons = hint.techniques
      .flatMap((name) => lessonNamed(name) ?? [])
      .filter(({ name }) => !location.hash.includes(`/${name}/`));
    const offers = row(...this.#offers(hint, level), this.#closer());
    this.#level = isMove ? level : 0;
    this.desk.show(hint.svg);
    fill(
      this.element,
      isMove && make("h2", {}, say(`level.${level}`)),
      // The sentences of the lower levels have been read by the time that there are steps.
      ...(isMove && hint.steps.length > 0 ? [] : hint.sentences).map((sentence) => make("p", {}, sentence)),
      hint.steps.length > 0 && stepList(hint.steps, (svg) => this.desk.show(svg)),
      offers,
      lessons.length > 0 &&
        make(
          "p",
          { class: "lessons" },
          say("see-lesson"),
          ...lessons.map(({ name, title }) => link(`#/learn/${name}`, title)),
        ),
      level === TOP_LEVEL && fold(say("legend-title"), make("p", {}, say("legend"))),
    );
    if (hadFocus) offers.querySelector("button")?.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }
}
