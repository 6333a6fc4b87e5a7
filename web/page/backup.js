// One file with all that the page has stored, and reading it back without losing what is here.
import { button, fill, make, row } from "./dom.js";
import { say } from "./engine.js";
import { leadsTo } from "./history.js";
import { namesUnder, recordIn, saveText, textOf } from "./storage.js";
import { drafts, exercises, games, noteDone, partsOf } from "./works.js";

/** @import {Works} from "./works.js" */
/** @typedef {"added" | "copied" | "kept" | "same"} Outcome */

const FORMAT = 1;
/** In MB: several times what a browser stores. */
const LARGEST_FILE = 20;
/** Choices rather than work, so those of this browser simply stay. */
const SETTINGS = ["language", "playing", "setting", "play-settings"];

function saveBackup() {
  const records = Object.fromEntries(namesUnder("").map((key) => [key, textOf(key)]));
  const file = new Blob([JSON.stringify({ backup: "dueldoku", format: FORMAT, records }, null, 1)]);
  const href = URL.createObjectURL(file);
  make("a", { href, download: `dueldoku-backup-${new Date().toISOString().slice(0, 10)}.json` }).click();
}

/** All is checked before anything is stored. @param {File} file @returns {Promise<[string, string][]>} */
async function recordsIn(file) {
  if (file.size > LARGEST_FILE * 1e6) throw new Error(say("backup.large", { limit: LARGEST_FILE }));
  const content = await new Response(file).json().catch(() => undefined);
  if (content?.backup !== "dueldoku") throw new Error(say("backup.other", { name: file.name }));
  if (content.format !== FORMAT) throw new Error(say("backup.later"));
  const records = content.records?.constructor === Object ? Object.entries(content.records) : undefined;
  if (!records?.every(([, text]) => typeof text === "string")) throw new Error(say("backup.other", { name: file.name }));
  return records;
}

/** Whether `later` has all of `earlier`, on its grid or in its undo. @param {Works<any>} works @param {any} earlier @param {any} later */
const covers = (works, earlier, later) =>
  works.sheets.every((sheet) => leadsTo(works.sheetOf(earlier, sheet), works.sheetOf(later, sheet))) &&
  ["title", "author", "source", "solved"].every((field) => !earlier[field] || earlier[field] === later[field]);

/** Whether all of this one's undo and redo is in the undo of `later` too. @param {Works<any>} works @param {any} work @param {any} later */
const sharesPast = (works, work, later) =>
  works.sheets.every((sheet) => {
    const { past, future } = works.sheetOf(work, sheet);
    const theirs = works.sheetOf(later, sheet).past.slice(0, past.length);
    return future.length === 0 && JSON.stringify(past) === JSON.stringify(theirs);
  });

/** @param {Works<any>} works @param {string} name @param {string} text @returns {Outcome} */
function restoreWork(works, name, text) {
  const theirs = works.parse(text);
  if (!theirs) return "kept";
  const puzzle = partsOf(name).text;
  const ours = namesUnder(works.start)
    .filter((each) => partsOf(each).text === puzzle)
    .map((each) => ({ ...works.get(each), name: each }));
  if (ours.some((work) => covers(works, theirs, work))) return "same";
  const behind = ours.find((work) => covers(works, work, theirs) && sharesPast(works, work, theirs));
  if (!behind && works === exercises) return "kept";
  saveText(works.start + (behind?.name ?? works.freeName(puzzle)), text);
  return behind ? "added" : "copied";
}

/** @param {string} key @param {string} text @returns {Outcome} */
function restore(key, text) {
  const here = textOf(key);
  if (here === undefined) saveText(key, text);
  if (here === text || SETTINGS.includes(key)) return "same";
  if (here === undefined) return "added";
  const works = [games, drafts, exercises].find(({ start }) => key.startsWith(start));
  if (works) return restoreWork(works, key.slice(works.start.length), text);
  const lesson = key.startsWith("lesson:") && recordIn(text, { done: /** @type {number[]} */ ([]) });
  if (!lesson) return "kept";
  noteDone(key.slice("lesson:".length), lesson.done);
  return textOf(key) === here ? "same" : "added";
}

/** Returns what there is to say. @param {File} file */
async function restoreFrom(file) {
  const records = await recordsIn(file);
  // New keys come first, so that no copy takes a name that the file still needs.
  records.sort(([a], [b]) => Number(textOf(a) !== undefined) - Number(textOf(b) !== undefined));
  const outcomes = records.map(([key, text]) => restore(key, text));
  const told = ["added", "copied", "kept"].flatMap((outcome) => {
    const count = outcomes.filter((each) => each === outcome).length;
    return count > 0 ? say(`backup.${outcome}`, { count }) : [];
  });
  return told.join(" ") || say("backup.same");
}

/** @param {() => void} onRestored */
export function backupBox(onRestored) {
  const chooser = make("input", { type: "file", hidden: "" });
  const outcome = make("div", { role: "status" });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    const told = await restoreFrom(file).then(
      (words) => make("p", { class: "good" }, words),
      (error) => make("p", { class: "bad" }, error.message),
    );
    chooser.value = "";
    onRestored();
    fill(outcome, told);
    outcome.scrollIntoView({ block: "nearest" });
  });
  return make(
    "section",
    { class: "backup" },
    make("h2", {}, say("backup")),
    make("p", {}, say("backup.why")),
    row(
      button(say("backup.save"), saveBackup),
      button(say("backup.restore"), () => chooser.click()),
    ),
    chooser,
    outcome,
  );
}
