// A setter's draft in the forms that it can be passed on in.
import { button, fill, fold, labelled, make, row } from "./dom.js";
import { Job, ask, say } from "./engine.js";
import { play } from "./play.js";

/** @param {string} label @param {string} name @param {string} type @param {string} content */
const download = (label, name, type, content) =>
  make(
    "a",
    { class: "button", download: name, href: `data:${type};charset=utf-8,${encodeURIComponent(content)}` },
    label,
  );

export class Export {
  #forms = make("div");

  /**
   * @param {{title: string, author: string}} credits which it edits
   * @param {() => object} fields the draft as it is now
   * @param {() => void} onCredits
   * @param {AbortSignal} lifetime
   */
  constructor(credits, fields, onCredits, lifetime) {
    /** @param {"title" | "author"} name */
    const field = (name) => {
      const input = make("input", { value: credits[name], maxlength: "100" });
      input.addEventListener("input", () => {
        credits[name] = input.value;
        onCredits();
        return this.refresh();
      });
      return labelled(say(name), input);
    };
    this.credits = credits;
    this.fields = fields;
    this.job = new Job(lifetime);
    this.element = fold(say("export"), field("title"), field("author"), this.#forms);
    this.element.addEventListener("toggle", () => this.refresh());
  }

  async refresh() {
    if (!this.element.open) return;
    const { title, author } = this.credits;
    const { duel, svg, link, noLink } = await ask("export", { ...this.fields(), title, author }, this.job.restart());
    const name = title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "puzzle";
    fill(
      this.#forms,
      labelled(say("duel-file"), make("textarea", { rows: "8", readonly: "" }, duel)),
      row(
        download(say("save-duel"), `${name}.duel`, "text/plain", duel),
        download(say("save-svg"), `${name}.svg`, "image/svg+xml", svg),
        button(say("play-it"), async () => play((await ask("read", { text: duel })).puzzles[0])),
      ),
      link && labelled(say("sudokupad"), make("input", { value: link, readonly: "" })),
      noLink && make("p", {}, noLink),
    );
  }
}
