// The shapes that Explain and the home screen work with. docs/site.md describes the requests.

/** @typedef {{text: string, title: string, byline: string, marked: boolean, svg: string}} Preview */
/** @typedef {{puzzles: Preview[], faults: string[], notes: string[], canIgnore: boolean, question?: import("./shape-question.js").Question}} Previews */
/** @typedef {{stage: "rating" | "choosing" | "telling" | "generating", digits: number, cells: number, stars: number, attempt?: number}} Progress */
/** @typedef {{name: string, text: string}} TextFile */

/**
 * A walkthrough as the engine lays it out.
 * @typedef {object} Rendered
 * @property {string} walkthrough its JSON
 * @property {string} title
 * @property {string} byline
 * @property {string} lang
 * @property {string} html
 */

/**
 * @typedef {object} ExplainReplies
 * @property {{text: string}} decode
 * @property {Previews} preview
 * @property {Previews} gallery
 * @property {Previews} showcase
 * @property {{stars: number}} stars
 * @property {Rendered | {mistakes: {fact: string, text: string}[]}} explain
 * @property {Rendered} render
 * @property {{files: TextFile[]}} publish
 */

/**
 * Carries one request to the engine. If no reply comes, it gives `failed`, the key of a message that says why.
 * @callback Send
 * @param {string} kind
 * @param {string} body
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} [onProgress]
 * @returns {Promise<any>}
 */

export {};
