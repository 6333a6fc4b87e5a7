// Reads JSON walkthroughs on standard input and prints their figures as one row of a Markdown table.
import { createInterface } from "node:readline";

const inner = (step) => (step.cases ?? []).flatMap(({ steps }) => steps.flatMap((each) => [each, ...inner(each)]));

const SINGLES = new Set(["last-digit", "hidden-single-region", "hidden-single-line", "naked-single"]);
const isTold = (step) => !("under" in step) && !SINGLES.has(step.technique);

function quantile(values, share) {
  const ordered = [...values].sort((a, b) => a - b);
  const place = (ordered.length - 1) * share;
  return ordered.length === 0 ? "–" : (ordered[Math.floor(place)] + ordered[Math.ceil(place)]) / 2;
}

const walks = [];
for await (const line of createInterface({ input: process.stdin })) walks.push(JSON.parse(line));

const solved = walks.filter(({ status }) => status === "solved");
const whatIfs = (walk) => walk.steps.filter((step) => step.cases);
const plain = solved.flatMap(({ steps }) => steps.flatMap((step) => [step, ...inner(step)])).filter((step) => !step.cases);
const whatIfFigures = (some) =>
  `${quantile(some.map((walk) => whatIfs(walk).length), 0.5)} of ` +
  quantile(some.flatMap(whatIfs).map((step) => inner(step).length), 0.5);
const bare = solved.filter(({ puzzle }) => !puzzle.includes("\ngivens:"));

const row = [
  process.argv[2],
  `${solved.length}/${walks.length}`,
  solved.filter((walk) => whatIfs(walk).length === 0).length,
  quantile(solved.map(({ ideas }) => ideas.length), 0.5),
  quantile(solved.map(({ steps }) => steps.filter(isTold).length), 0.5),
  quantile(solved.map(({ steps }) => steps.length), 0.5),
  whatIfFigures(solved),
  `${whatIfFigures(bare)} (${bare.length})`,
  `${((100 * plain.filter((step) => step.combinations > 4).length) / plain.length).toFixed(2)}%`,
  quantile(plain.map(({ because }) => because.length), 0.95),
  quantile(plain.map(({ text }) => text.split(/\s+/).length), 0.95),
  quantile(solved.map(({ rating }) => rating), 0.5).toFixed(1),
  quantile(solved.map(({ effort }) => effort), 0.5).toFixed(0),
];
console.log(`| ${row.join(" | ")} |`);
