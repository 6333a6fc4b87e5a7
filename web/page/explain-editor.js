// The form in which an author rewords the current step, its idea or the title.
import { labelled, make } from "./dom.js";
import { say } from "./engine.js";
import { showDialog } from "./explain-dialog.js";
import { partOf } from "./explain-edits.js";

/** @import {Version} from "./explain-edits.js" */

const LONGEST_WORDS = 5000;

/**
 * What can be edited at a stop of the walkthrough.
 * @param {Element} stop
 * @returns {[id: string, field: string, label: string][]}
 */
function fieldsAt(stop) {
  const idea = stop.closest("[id^='idea-']")?.id;
  if (!idea) return [["whole", "title", say("edit.title")]];
  const [kind, number] = stop.id.split("-");
  /** @type {ReturnType<typeof fieldsAt>} */
  const fields = [[idea, "title", say("edit.idea", { number: idea.split("-")[1] })]];
  if (kind === "look" || kind === "result") fields.push([idea, kind, say(`edit.${kind}`)]);
  else fields.push([stop.id, "text", say(`edit.${kind}`, { number })]);
  if (kind === "step") fields.push([stop.id, "note", say("edit.note")]);
  return fields;
}

/**
 * Each keystroke is stored, so that no way of leaving the form loses it.
 * @param {Version} version
 * @param {Element} stop
 * @param {() => void} onEdit
 * @param {AbortSignal} lifetime
 */
export function editAt(version, stop, onEdit, lifetime) {
  version.catchUp();
  const { walk } = version;
  const controls = fieldsAt(stop).map(([id, field, label]) => {
    const rows = field === "title" || field === "note" ? "2" : "5";
    const control = make("textarea", { rows, maxlength: String(LONGEST_WORDS) });
    control.value = partOf(walk, id)[field] ?? "";
    control.addEventListener("input", () => {
      version.edit(id, field, control.value);
      onEdit();
    });
    return labelled(label, control);
  });
  return showDialog(say("edit"), say("edit.done"), lifetime, ...controls, make("p", { class: "help" }, say("edit.help")));
}
