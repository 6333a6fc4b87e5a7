// The hint ladder beside a desk: each press says a little more, and draws it on the grid.
import { button, fill, fold, link, make, row } from "./dom.js";
import { Job, lessonNamed, say } from "./engine.js";
import { addFacts, partColours, removeFacts } from "./marks.js";
import { stepList } from "./steps.js";
import { coloursJoin } from "./works.js";

/** @import {Desk} from "./desk.js" */
/** @import {Hint} from "./types.js" */

const TOP_LEVEL = 4;
/** The steps of a longer reason solve much of the puzzle on their way. */
const LONGEST_SHORT_REASON = 6;

export class Ladder {
  element = make("section", { class: "hint", "aria-live": "polite" });
  #level = 0;

  /**
   * @param {Desk} desk
   * @param {(fields: {level: number, why: boolean}, signal: AbortSignal) => Promise<Hint>} fetchHint
   * @param {AbortSignal} lifetime
   */
  constructor(desk, fetchHint, lifetime) {
    this.desk = desk;
    this.fetchHint = fetchHint;
    this.job = new Job(lifetime);
    desk.actions.append(button(say("hint"), () => this.climb(), { class: "main", title: "H" }));
    desk.shortcuts.h = () => this.climb();
    desk.onEscape = () => {
      if (!this.element.hasChildNodes()) return false;
      this.#dismiss();
      return true;
    };
  }

  /** Any edit makes the hint stale. */
  close() {
    this.job.cancel();
    this.#level = 0;
    fill(this.element);
    this.desk.show();
  }

  /** @param {number} level @param {boolean} why */
  async climb(level = Math.min(this.#level + 1, TOP_LEVEL), why = false) {
    const signal = this.job.restart();
    const waiting = row(make("span", {}, say("thinking")), this.#closer());
    const timer = setTimeout(() => this.element.append(waiting), 300);
    try {
      const hint = await this.fetchHint({ level, why }, signal);
      if (why) this.showReason(hint);
      else this.#show(hint, level, this.#offers(hint, level));
    } finally {
      clearTimeout(timer);
      waiting.remove();
    }
  }

  /** Shows why a mark is wrong, but a long reason only after a warning. @param {Hint} hint */
  showReason(hint) {
    const whole = () => this.#show(hint, 1, [this.#remover(hint)]);
    if (hint.steps.length <= LONGEST_SHORT_REASON) return whole();
    // The last sentence leads into the steps.
    const sentences = [...hint.sentences.slice(0, -1), say("why-long", { count: hint.steps.length })];
    this.#show({ ...hint, sentences, steps: [] }, 1, [this.#remover(hint), button(say("why-anyway"), whole)]);
  }

  #dismiss() {
    this.close();
    this.desk.board.element.focus({ preventScroll: true });
  }

  #closer() {
    return button(say("close"), () => this.#dismiss());
  }

  /** @param {(slots: import("./marks.js").Slots) => unknown} change */
  #edit(change) {
    this.desk.marks.edit(change);
    this.desk.board.element.focus({ preventScroll: true });
  }

  /** @param {Hint} hint */
  #remover({ mistakes }) {
    const remove = () =>
      this.#edit((slots) => {
        removeFacts(slots, mistakes, this.desk.marks.size);
        if (coloursJoin()) partColours(slots, this.desk.given, mistakes);
      });
    return mistakes.length > 0 && button(say("remove-wrong"), remove);
  }

  /** What the player can do next. @param {Hint} hint @param {number} level */
  #offers(hint, level) {
    const { status, marks } = hint;
    const { size } = this.desk.marks;
    if (status === "mistake")
      return [button(say("why-wrong"), () => this.climb(1, true), { class: "main" }), this.#remover(hint)];
    if (status === "hint" && level < TOP_LEVEL)
      return [button(say(`more.${level}`), () => this.climb(), { class: "main" })];
    return [
      marks.length > 0 &&
        button(say("mark-it"), () => this.#edit((slots) => addFacts(slots, marks, size)), { class: "main" }),
    ];
  }

  /** @param {Hint} hint @param {number} level @param {import("./dom.js").Child[]} buttons */
  #show(hint, level, buttons) {
    const isMove = hint.status === "hint";
    const hadFocus = this.element.contains(document.activeElement);
    const lessons = hint.techniques
      .flatMap((name) => lessonNamed(name) ?? [])
      .filter(({ name }) => !location.hash.includes(`/${name}/`));
    const offers = row(...buttons, this.#closer());
    this.#level = isMove ? level : 0;
    this.desk.show(hint.svg);
    fill(
      this.element,
      isMove && make("h2", {}, say(`level.${level}`)),
      // The sentences of the lower levels have been read by the time that there are steps.
      ...(isMove && hint.steps.length > 0 ? [] : hint.sentences).map((sentence) => make("p", {}, sentence)),
      hint.steps.length > 0 && stepList(hint.steps, (svg) => this.desk.show(svg, true), hint.techniques),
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
    // On a phone the grid stays at the top, and must not cover the first lines of a long hint.
    const [own, grid] = [this.element, this.desk.board.element].map((each) => each.getBoundingClientRect());
    if (own.left < grid.right && own.top < grid.bottom) scrollBy(0, own.top - grid.bottom);
  }
}
