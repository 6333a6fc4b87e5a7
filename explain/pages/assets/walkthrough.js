// @ts-check
// Steps through a walkthrough. The pictures are drawn already; this only picks which shapes to show.

const CELL = 60;
const CELL_NAME = /\br(\d+)c(\d+)\b/g;

/**
 * @param {Document | ShadowRoot} root holds the walkthrough
 * @param {object} options
 * @param {string} options.start the id of the step or idea to start at
 * @param {(id: string) => void} options.onStep told where the reader has stepped to
 * @param {EventTarget} [options.keys] where the arrow keys are listened for
 * @param {boolean} [options.scrolls] whether stepping brings the step into view
 * @param {AbortSignal} [options.signal] ends the listening outside `root`
 */
export function stepThrough(root, { start, onStep, keys = window, scrolls = true, signal }) {
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (root.getElementById(id));
  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

  const board = byId("board");
  const grid = /** @type {SVGSVGElement} */ (board.querySelector("svg"));
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  // A detail stands after the step that uses it, but is reached before it, as its picture is.
  const steps = all(".step").sort((a, b) => Number(a.dataset.frame) - Number(b.dataset.frame));
  const because = Object.assign(document.createElement("div"), { className: "because" });
  const light = document.createElementNS("http://www.w3.org/2000/svg", "rect");
  let current = 0;

  /** @type {{shapes: [number, string][], frames: number[][]}} */
  const pictures = JSON.parse(byId("pictures").textContent ?? "");

  /** @param {HTMLElement} element one with a `data-frame` */
  function pictureOf(element) {
    /** @type {Set<number>} */
    const showing = new Set();
    for (const toggles of pictures.frames.slice(0, Number(element.dataset.frame) + 1)) {
      for (const shape of toggles) if (!showing.delete(shape)) showing.add(shape);
    }
    const ordered = [...showing].sort((a, b) => pictures.shapes[a][0] - pictures.shapes[b][0] || a - b);
    return ordered.map((shape) => pictures.shapes[shape][1]).join("");
  }

  /** Wraps each cell's name, so that pointing at it can light the cell. @param {Node} root */
  function markCellNames(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    /** @type {Text[]} */
    const texts = [];
    while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
    for (const text of texts) {
      for (const match of [...text.data.matchAll(CELL_NAME)].reverse()) {
        const name = text.splitText(match.index ?? 0);
        name.splitText(match[0].length);
        const span = Object.assign(document.createElement("span"), { className: "cell" });
        Object.assign(span.dataset, { row: match[1], column: match[2] });
        name.replaceWith(span);
        span.append(name);
      }
    }
  }

  /** @param {EventTarget | null} target */
  function lightCell(target) {
    light.remove();
    if (!(target instanceof HTMLElement) || !target.matches(".cell")) return;
    const x = (Number(target.dataset.column) - 1) * CELL;
    const y = (Number(target.dataset.row) - 1) * CELL;
    for (const [name, value] of Object.entries({ class: "lit", x, y, width: CELL, height: CELL })) {
      light.setAttribute(name, String(value));
    }
    grid.append(light);
  }

  /** @param {HTMLElement} step */
  function showPremises(step) {
    because.remove();
    const template = step.nextElementSibling;
    if (!(template instanceof HTMLTemplateElement)) return;
    because.replaceChildren(template.content.cloneNode(true));
    markCellNames(because);
    step.closest("p")?.after(because);
  }

  /** @param {number} index @param {boolean} scroll */
  function show(index, scroll) {
    steps[current].removeAttribute("aria-current");
    current = Math.max(0, Math.min(steps.length - 1, index));
    const step = steps[current];
    step.setAttribute("aria-current", "step");
    for (let fold = step.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
      fold.open = true;
    }
    grid.innerHTML = pictureOf(step);
    showPremises(step);
    slider.value = String(current);
    slider.setAttribute("aria-valuetext", step.textContent ?? "");
    byId("previous").setAttribute("aria-disabled", String(current === 0));
    byId("next").setAttribute("aria-disabled", String(current === steps.length - 1));
    if (!scroll || !scrolls) return;
    if (because.isConnected) because.scrollIntoView({ block: "nearest" });
    // A step that is taller than the room beside or under the grid is read from its start.
    const { scrollMarginTop, scrollMarginBottom } = getComputedStyle(step);
    const room = innerHeight - parseFloat(scrollMarginTop) - parseFloat(scrollMarginBottom);
    step.scrollIntoView({ block: step.getBoundingClientRect().height > room ? "start" : "nearest" });
  }

  /** @param {number} index */
  function go(index, scroll = true) {
    show(index, scroll);
    onStep(steps[current].id);
  }

  /** The first step that is the element or lies in it, or -1. @param {Element | null} element */
  const firstStepIn = (element) => steps.findIndex((step) => element?.contains(step));

  /** @param {string} id of a step or an idea; any other leads to the start */
  function jumpTo(id) {
    const index = firstStepIn(root.getElementById(id));
    show(Math.max(0, index), index >= 0);
  }

  /** Opening an idea or a case goes to its beginning. @param {HTMLElement} summary @param {Event} event */
  function onSummary(summary, event) {
    if (summary.parentElement?.hasAttribute("open")) return;
    event.preventDefault();
    go(firstStepIn(summary.parentElement));
  }

  function prepareFigures() {
    for (const figure of all("figure")) {
      const copy = /** @type {SVGSVGElement} */ (grid.cloneNode(false));
      copy.innerHTML = pictureOf(figure);
      figure.prepend(copy);
    }
  }

  function unfoldForPrint() {
    // An open key would be printed over the first page.
    byId("key").togglePopover?.(false);
    const folded = all("details:not([open])");
    for (const fold of folded) fold.setAttribute("open", "");
    const refold = () => folded.forEach((fold) => fold.removeAttribute("open"));
    addEventListener("afterprint", refold, { once: true });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const [focused] = event.composedPath();
    if (focused instanceof Element && focused.closest("input, select, dialog, #key")) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    /** @type {Record<string, number | undefined>} */
    const targets = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: steps.length - 1 };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    go(target);
  }

  slider.max = String(steps.length - 1);
  steps.forEach((step, index) => {
    markCellNames(step);
    if (step.closest("summary")) return;
    step.addEventListener("click", (event) => {
      go(index, false);
      lightCell(event.target);
    });
  });
  byId("previous").addEventListener("click", () => go(current - 1));
  byId("next").addEventListener("click", () => go(current + 1));
  for (const summary of all(".idea > summary, .case > summary")) {
    summary.addEventListener("click", (event) => onSummary(summary, event));
  }
  slider.addEventListener("input", () => go(Number(slider.value)));
  keys.addEventListener("keydown", /** @type {EventListener} */ (onKey), { signal });
  root.addEventListener("mouseover", (event) => lightCell(event.target));
  addEventListener("beforeprint", unfoldForPrint, { signal });
  prepareFigures();
  // The first idea is open in the markup, but gives way to one that the address names.
  if (firstStepIn(root.getElementById(start)) > 0) all(".idea")[0].removeAttribute("open");
  jumpTo(start);
  return { jumpTo, currentId: () => steps[current].id };
}

/** For a walkthrough that is a file of its own. */
export function stepThroughDocument() {
  const { jumpTo } = stepThrough(document, {
    start: location.hash.slice(1),
    // Stepping replaces the address, so that Back returns from a link and not step by step.
    onStep: (id) => history.replaceState(null, "", `#${id}`),
  });
  addEventListener("hashchange", () => jumpTo(location.hash.slice(1)));
}
