// Passing a walkthrough on: as a file, a print or a link.
import { button, fill, labelled, make, row } from "./dom.js";
import { ask, say } from "./engine.js";
import { showDialog } from "./explain-dialog.js";
import { zipOf } from "./zip.js";

const LONGEST_NAME = 60;
/** A browser may still be reading the file well after the click. */
const MILLISECONDS_TO_SAVE = 60_000;

/** @param {string} name @param {Blob} content */
function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_SAVE);
}

/** @param {string} walkthrough its JSON @param {string} title @param {AbortSignal} lifetime */
export function offerFiles(walkthrough, title, lifetime) {
  const words = title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "walkthrough";
  const name = [...words].slice(0, LONGEST_NAME).join("");
  /** @param {string} format */
  const filesIn = async (format) => (await ask("publish", { walkthrough, format, name }, lifetime)).files;
  /** @type {Record<string, () => unknown>} */
  const ways = {
    html: async () => saveFile(`${name}.html`, new Blob([(await filesIn("html"))[0].text], { type: "text/html" })),
    markdown: async () => saveFile(`${name}.zip`, await zipOf(await filesIn("markdown"))),
    json: () => saveFile(`${name}.json`, new Blob([walkthrough, "\n"], { type: "application/json" })),
    print: () => print(),
  };
  const choices = Object.entries(ways).map(([way, action]) => {
    const choose = () => {
      choice.closest("dialog")?.close();
      return action();
    };
    const choice = button("", choose, { class: "way" });
    choice.append(make("b", {}, say(`save.${way}`)), make("span", {}, say(`save.${way}.use`)));
    return choice;
  });
  return showDialog(say("save.title"), say("close"), lifetime, ...choices);
}

/** @param {string} hash @param {boolean} edited @param {AbortSignal} lifetime */
export function offerLink(hash, edited, lifetime) {
  const url = new URL(hash, location.href).href;
  const field = make("input", { value: url, readonly: "" });
  field.addEventListener("focus", () => field.select());
  const outcome = make("span", { role: "status" });
  const copy = async () => {
    await navigator.clipboard.writeText(url);
    fill(outcome, say("share.copied"));
  };
  return showDialog(
    say("share"),
    say("close"),
    lifetime,
    labelled(say("share.link"), field),
    // Browsers have these two only on a secure page, and not all have the second.
    row(
      navigator.clipboard && button(say("share.copy"), copy),
      "share" in navigator && button(say("share.send"), () => navigator.share({ url })),
      outcome,
    ),
    make("p", { class: "help" }, say(["localhost", "127.0.0.1"].includes(location.hostname) ? "share.local" : "share.help")),
    edited && make("p", {}, say("share.no-edits")),
  );
}
