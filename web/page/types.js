// The shapes of the engine's replies. docs/contributing/page.md describes them.

/**
 * @typedef {object} Puzzle
 * @property {string} text
 * @property {string} blank
 * @property {string} title
 * @property {string} author
 * @property {string} source
 * @property {string} lesson that it opens with
 * @property {string} taught the lesson after which it is played, if it is in the course
 * @property {string} flaw why it has no solution, if that shows at sight
 * @property {number} size
 * @property {boolean} duels
 * @property {boolean} regionsKnown
 * @property {string[]} rules
 * @property {string[]} clues
 * @property {string[]} marks
 * @property {string[]} [solution] the stated one as marks, if that was asked for
 */

/** @typedef {{label: string, depth: number, text: string, result: string, technique: string, svg: string}} Step */
/** @typedef {{fact: string, text: string}} Clue */
/** @typedef {{name: string, title: string, idea: string, why: string, spot: string, exercises: number}} Lesson */
/** @typedef {Lesson & {companions: string[], drills: boolean}} Stage a lesson of the core path */
/** @typedef {{svg: string, digits: string, regions: string, telling: Clue[]}} Example */
/** @typedef {{title: string, result: string, hardest: string, clues: Clue[], svg: string}} Idea */
/** @typedef {{clues: string[], solution: string[], svg: string}} Found */
/** @typedef {{puzzle: string, clues: string[], marks: string[]}} Draft the fields of a request on a setter's draft */

/**
 * @typedef {object} Hint
 * @property {string} status
 * @property {string[]} sentences
 * @property {string[]} techniques
 * @property {string} svg
 * @property {Step[]} steps
 * @property {string[]} mistakes
 * @property {string[]} marks
 */

/**
 * @typedef {object} Library
 * @property {Record<string, string>} words
 * @property {string[]} languages
 * @property {{paragraphs: string[], example: string, steps: Step[]}} rules
 * @property {Stage[]} path
 * @property {{title: string, lessons: Lesson[]}[]} chapters
 * @property {Puzzle[]} course
 */

/**
 * @typedef {object} Replies
 * @property {Library} library
 * @property {{puzzles: Puzzle[], faults: string[], notes: string[], canIgnore: boolean, question?: import("./shape-question.js").Question}} read
 * @property {{svg: string, standing: string, repeats: string[]}} draw
 * @property {Hint} hint
 * @property {{notes: string, duels: boolean, steps: Step[]}} lesson
 * @property {{svg: string, task: string, choices: string[]}} drill
 * @property {{puzzle: Puzzle, marks: string[], cell: string}} sandbox
 * @property {{steps: Step[], remarks: string[]}} duels
 * @property {{puzzle: Puzzle, kind: string, task: string, notes: string, choices: string[]}} exercise
 * @property {Hint} exercise-hint
 * @property {{grade: string, mistakes?: string[], truth?: string, why?: Hint, steps?: Step[]}} grade
 * @property {{solutions: string, drawnFits: boolean, examples: Example[], follows?: {svg: string, text: string}}} check
 * @property {{suspects: Clue[]}} suspects
 * @property {{conflict: Clue[], complete: boolean}} conflict
 * @property {{status: string, ideas: Idea[], unused: Clue[]}} path
 * @property {{openers: (Clue & {opens: string})[]}} openers
 * @property {{kinds: string[], breakIns: {name: string, title: string}[]}} directions
 * @property {Found | {refusal: string}} generate
 * @property {{spare: Clue[], complete: boolean}} spare
 * @property {{text: string}} rate
 * @property {{standing: string, clues: string[], broken: string[], breaches: string[]}} true-clues
 * @property {{solutions: string, marks: string[]}} complete
 * @property {{duel: string, svg: string, solution: string, link?: string, noLink?: string}} export
 */

export {};
