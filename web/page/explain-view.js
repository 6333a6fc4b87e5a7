// A finished walkthrough, with what its reader and its author can do.
import { button, fill, link, make, row } from "./dom.js";
import { ask, lessonNamed, say } from "./engine.js";
import { addressOf } from "./explain-address.js";
import { editAt } from "./explain-editor.js";
import { Version, partOf } from "./explain-edits.js";
import { offerFiles, offerLink } from "./explain-output.js";
import { readerOf } from "./explain-reader.js";
import { nameOf, starsOf } from "./gallery.js";
import { play } from "./play.js";

/** @import {Address} from "./explain-address.js" */
/** @import {Rendered} from "./explain-types.js" */

/** Browsers refuse a page that changes its address as fast as a slider moves. */
const MILLISECONDS_TO_SETTLE = 300;
const LARGEST_PLAYED = 9;
/** In characters of its JSON. With its edits, it must still fit in one request. */
const LARGEST_EDITED = 800_000;

/** @param {{title: string, byline: string}} puzzle @param {number} [stars] @param {...Node} actions */
export const headingOf = (puzzle, stars, ...actions) => [
  make(
    "div",
    {},
    make("h1", {}, nameOf(puzzle)),
    make("p", {}, stars ? starsOf(stars) : null, " ", puzzle.byline),
  ),
  row(...actions, link("#/explain", say("explain.another"), "another")),
];

/** Returns what points a link under the grid at the lesson of the step with an id. @param {object} walk @param {ShadowRoot} root */
function lessonOffer(walk, root) {
  const place = make("div", { id: "lesson" });
  root.querySelector("#board")?.append(place);
  return (/** @type {string} */ id) => {
    const lesson = id.startsWith("step-") ? lessonNamed(partOf(walk, id).technique) : undefined;
    fill(place, lesson && link(`#/learn/${lesson.name}`, say("step-lesson", { title: lesson.title })));
  };
}

export class WalkthroughView {
  /** @type {Version | undefined} */
  #version;
  #settling = 0;
  #reading = new AbortController();

  /**
   * @param {{heading: HTMLElement, body: HTMLElement}} places
   * @param {Address} address
   * @param {Version | undefined} version the author's, if that is what is shown
   * @param {AbortSignal} lifetime
   */
  constructor(places, address, version, lifetime) {
    this.places = places;
    this.address = address;
    this.#version = version;
    this.lifetime = lifetime;
    lifetime.addEventListener("abort", () => this.#reading.abort());
  }

  /** @param {Rendered} rendered */
  async show(rendered) {
    const { element, root, start } = await readerOf(rendered);
    this.lifetime.throwIfAborted();
    this.#reading.abort();
    this.#reading = new AbortController();
    this.#showHeading(rendered);
    fill(this.places.body, element);
    const offerLesson = lessonOffer(JSON.parse(rendered.walkthrough), root);
    const onStep = (/** @type {string} */ id) => {
      offerLesson(id);
      this.#stepTo(id);
    };
    const stepper = start(
      { start: this.address.at ?? "", onStep, signal: this.#reading.signal },
      (id) => this.#followLinkTo(id),
    );
    offerLesson(stepper.currentId());
    const edit = button(say("edit"), () => this.#edit(rendered, root, stepper.currentId()), { id: "edit" });
    root.querySelector("#board nav")?.append(edit);
    return root;
  }

  /** @param {Rendered} rendered */
  #showHeading(rendered) {
    const { stars, size, puzzle } = JSON.parse(rendered.walkthrough);
    const { lifetime, address } = this;
    const shared = addressOf({ puzzle: address.puzzle, from: address.from });
    const playIt = async () => {
      const text = address.from ? address.puzzle : puzzle;
      return play((await ask("read", { text }, lifetime)).puzzles[0]);
    };
    const actions = [
      button(say("save.open"), () => offerFiles(rendered.walkthrough, rendered.title, lifetime)),
      button(say("share"), () => offerLink(shared, Boolean(this.#version?.isStored), lifetime)),
      ...(size <= LARGEST_PLAYED ? [button(say("explain.play"), playIt)] : []),
    ];
    fill(this.places.heading, ...headingOf(rendered, stars, ...actions));
    document.title = `${nameOf(rendered)} · dueldoku`;
  }

  #writeAddress() {
    clearTimeout(this.#settling);
    history.replaceState(null, "", addressOf(this.address));
  }

  /** @param {string} id */
  #stepTo(id) {
    this.address.at = id;
    clearTimeout(this.#settling);
    const { hash } = location;
    this.#settling = setTimeout(() => location.hash === hash && this.#writeAddress(), MILLISECONDS_TO_SETTLE);
  }

  /** Back then returns to the step that had the link. @param {string} id */
  #followLinkTo(id) {
    this.#writeAddress();
    this.address.at = id;
    history.pushState(null, "", addressOf(this.address));
  }

  /** @param {Rendered} rendered @param {ShadowRoot} root @param {string} id of the current stop */
  async #edit(rendered, root, id) {
    if (!this.#version && rendered.walkthrough.length > LARGEST_EDITED) throw new Error(say("edit.too-large"));
    const version = (this.#version ??= await Version.of(rendered.walkthrough, this.address));
    const before = version.json;
    const onEdit = () => {
      if (this.address.edited === version.id) return;
      this.address.edited = version.id;
      this.#writeAddress();
    };
    await editAt(version, /** @type {Element} */ (root.getElementById(id)), onEdit, this.lifetime);
    if (version.json === before) return;

    const opened = [...root.querySelectorAll(".idea[open]")].map((idea) => idea.id);
    const place = scrollY;
    this.address.at = id;
    const shown = await this.show(await ask("render", { walkthrough: version.json }, this.lifetime));
    for (const idea of shown.querySelectorAll(".idea")) idea.toggleAttribute("open", opened.includes(idea.id));
    scrollTo(0, place);
    shown.getElementById("edit")?.focus({ preventScroll: true });
  }
}
