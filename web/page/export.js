// A setter's draft in the forms that it can be passed on in.
import { button, fill, fold, labelled, make, row } from "./dom.js";
import { Job, ask, say } from "./engine.js";
import { play } from "./play.js";
import { drafts } from "./works.js";

/** @import {Report} from "./report.js" */

const CREDITS = /** @type {const} */ (["title", "author", "source"]);

/** @param {string} label @param {string} name @param {string} type @param {string} content */
const download = (label, name, type, content) =>
  make(
    "a",
    { class: "button", download: name, href: `data:${type};charset=utf-8,${encodeURIComponent(content)}` },
    label,
  );

/** @param {string} link */
function linkForm(link) {
  const field = make("input", { value: link, readonly: "" });
  const told = make("span", { role: "status" });
  const copy = async () => {
    field.select();
    // A page that is not served securely has no clipboard.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    fill(told, say(copied ? "link.copied" : "link.selected"));
  };
  const open = make("a", { class: "button", href: link, target: "_blank", rel: "noreferrer" }, say("link.open"));
  return make("div", {}, labelled(say("sudokupad"), field), row(button(say("link.copy"), copy), open, told));
}

export class Export {
  #forms = make("div", { class: "forms" });

  /**
   * @param {string} name of the draft
   * @param {() => {marks: string[]}} fields the draft as it is now
   * @param {Report} report
   * @param {AbortSignal} lifetime
   */
  constructor(name, fields, report, lifetime) {
    const inputs = CREDITS.map((credit) => {
      const input = make("input", { value: drafts.get(name)[credit] });
      input.addEventListener("input", () => {
        drafts.amend(name, { [credit]: input.value });
        return this.refresh();
      });
      return input;
    });
    const catchUp = () => {
      for (const [index, input] of inputs.entries()) input.value = drafts.get(name)[CREDITS[index]];
      return this.refresh();
    };
    drafts.watch(name, catchUp, lifetime);
    this.name = name;
    this.fields = fields;
    this.report = report;
    this.job = new Job(lifetime);
    this.element = fold(say("export"), ...inputs.map((input, at) => labelled(say(CREDITS[at]), input)), this.#forms);
    this.element.addEventListener("toggle", () => this.refresh());
  }

  /** Says which solution the file has, or why it has none. @param {string} solution @param {boolean} begun whether one is drawn in part */
  #remarkOn(solution, begun) {
    const { count } = this.report;
    if (solution === "found") return say("export.found");
    const status = say(`export.status.${count}`);
    return `${say(solution === "none" && begun ? "export.unfinished" : `export.${solution}`)} ${status}`;
  }

  async refresh() {
    // What stands here is of an earlier draft, and must not be taken for this one.
    this.#forms.inert = true;
    const signal = this.job.restart();
    if (!this.element.open) return fill(this.#forms);
    const { title, author, source } = drafts.get(this.name);
    const { digits, regions } = this.report.solution ?? {};
    const fields = { ...this.fields(), title, author, source, digits, regions };
    const { duel, svg, link, noLink, solution } = await ask("export", fields, signal).catch((error) => {
      if (!signal.aborted) this.#show(row(say("export.failed"), button(say("try-again"), () => this.refresh())));
      throw error;
    });
    const name = title.slice(0, 100).replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "puzzle";
    this.#show(
      make("p", { class: "remark" }, this.#remarkOn(solution, fields.marks.length > 0)),
      labelled(say("duel-file"), make("textarea", { rows: "8", readonly: "" }, duel)),
      row(
        download(say("save-duel"), `${name}.duel`, "text/plain", duel),
        download(say("save-svg"), `${name}.svg`, "image/svg+xml", svg),
        button(say("play-it"), async () => play((await ask("read", { text: duel })).puzzles[0])),
      ),
      link && linkForm(link),
      noLink && make("p", {}, noLink),
    );
  }

  /** @param {...import("./dom.js").Child} children */
  #show(...children) {
    fill(this.#forms, ...children);
    this.#forms.inert = false;
  }
}
