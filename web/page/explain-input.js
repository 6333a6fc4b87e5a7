// Takes a puzzle or a saved walkthrough, pasted, dropped or chosen as a file.
import { button, fill, labelled, make, row } from "./dom.js";
import { Job, ask, say } from "./engine.js";
import { LONGEST_ADDRESS, addressOf } from "./explain-address.js";
import { Version, base64Of } from "./explain-edits.js";
import { tilesOf } from "./gallery.js";
import { goTo } from "./paste.js";
import { questionBox } from "./shape-question.js";

/** @import {Child} from "./dom.js" */
/** @import {Previews} from "./explain-types.js" */

/** In Base64, this much fits in one request. */
const LARGEST_FILE = 750_000;
/** Leaves room in an address for its other fields. */
const LONGEST_PUZZLE_ADDRESS = LONGEST_ADDRESS - 100;

/**
 * What a text holds, where that is not just one puzzle.
 * @param {Previews} previews
 * @param {string} text
 * @param {AbortSignal} signal
 * @param {string} read what the user has said of a link's shapes
 * @returns {Child[]}
 */
export function findingsOf({ puzzles, faults, notes, canIgnore, question }, text, signal, read = "") {
  /** @param {{read: string, ignoreUnknown?: boolean}} options */
  const readAgain = async (options) => {
    const rest = await ask("preview", { text, ...options }, signal);
    if (rest.puzzles.length === 1) goTo(addressOf({ puzzle: rest.puzzles[0].text }), rest.notes);
    else fill(findings, ...findingsOf(rest, text, signal, options.read));
  };
  const findings = make(
    "div",
    {},
    ...faults.map((fault) => make("p", { class: "bad" }, fault)),
    question && questionBox(question, read, (answers) => readAgain({ read: answers })),
    canIgnore && row(button(say("paste.ignore"), () => readAgain({ read, ignoreUnknown: true }))),
    puzzles.length > 0 && make("p", {}, say("explain.which")),
    puzzles.length > 0 && tilesOf(puzzles),
    ...notes.map((note) => make("p", { class: "remark" }, note)),
  );
  return [findings];
}

/** It becomes one of the author's versions. @param {string} text @param {AbortSignal} signal */
async function openWalkthrough(text, signal) {
  const { walkthrough } = await ask("render", { walkthrough: text }, signal);
  const { puzzle } = JSON.parse(walkthrough);
  const version = await Version.of(walkthrough, { puzzle });
  version.keep();
  goTo(addressOf({ puzzle, edited: version.id }));
}

/** @param {string} text @param {AbortSignal} signal @returns what there is to say, if it does not open */
async function open(text, signal) {
  if (!text.trim()) throw new Error(say("explain.empty"));
  if (/^\s*\{/.test(text) && /"steps"\s*:/.test(text)) return openWalkthrough(text, signal);
  const previews = await ask("preview", { text }, signal);
  if (previews.puzzles.length !== 1 || previews.faults.length > 0) return findingsOf(previews, text, signal);
  // The text as it was given keeps the remarks on how it was read, also for those who are sent the address.
  const given = addressOf({ puzzle: text.trimEnd() });
  if (given.length <= LONGEST_PUZZLE_ADDRESS) goTo(given);
  else goTo(addressOf({ puzzle: previews.puzzles[0].text }), previews.notes);
}

/** @param {File} file @param {AbortSignal} signal */
async function textOf(file, signal) {
  if (file.size > LARGEST_FILE) throw new Error(say("explain.large-file", { name: file.name, limit: LARGEST_FILE / 1000 }));
  return (await ask("decode", { bytes: await base64Of(file), name: file.name }, signal)).text;
}

/** While it shows, a file may be dropped anywhere on the page. @param {AbortSignal} lifetime */
export function inputBox(lifetime) {
  const text = make("textarea", {
    rows: "3",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    placeholder: say("explain.placeholder"),
  });
  const chooser = make("input", { type: "file", hidden: "" });
  const outcome = make("div", { "aria-live": "polite" });
  const reading = new Job(lifetime);

  /** @param {File} [file] or else what is in the box */
  const read = async (file) => {
    const signal = reading.restart();
    fill(outcome);
    try {
      fill(outcome, ...((await open(file ? await textOf(file, signal) : text.value, signal)) ?? []));
    } catch (error) {
      if (!signal.aborted) fill(outcome, make("p", { class: "bad" }, /** @type {Error} */ (error).message));
    }
    outcome.querySelector("p")?.scrollIntoView({ block: "nearest" });
  };
  const box = make(
    "div",
    { class: "intake" },
    labelled(say("explain.paste"), text),
    row(
      button(say("explain.go"), () => read(), { class: "main" }),
      button(say("explain.file"), () => chooser.click()),
      make("span", { class: "help drop" }, say("explain.drop")),
    ),
    chooser,
    outcome,
  );

  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    return file && read(file);
  });
  text.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && read());
  /** @param {DragEvent} event */
  const onDrag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    box.classList.toggle("dragged", event.type === "dragover");
    const { files } = event.dataTransfer;
    if (files.length > 1) return fill(outcome, make("p", { class: "bad" }, say("explain.one-file")));
    return event.type === "drop" && read(files[0]);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(type, onDrag, { signal: lifetime });
  return box;
}
