// Our WebAssembly and its peers on the same mazes: node solvers.mjs [CONTEST...] [SIDE...] [FILE.map...]

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { bundle } from '../tools/bundle.mjs';
import { www } from '../tools/paths.mjs';
import { CONTESTS } from './contests.mjs';
import { fromFile, KINDS, seeded } from './mazes.mjs';

/** One entrant runs at a time, with a heap of at most this many megabytes. */
const MAX_HEAP = 1536;

writeFileSync(`${www}build/engine.mjs`, await bundle('bench/engine.mjs', 'playground', { format: 'esm' }));
const engine = await import('../build/engine.mjs');
await engine.load();

/** Returns our times and the best peer's: of the first call, of the first nine, and warm. */
function measure(/** @type {string} */ contest, /** @type {import('./mazes.mjs').Case} */ maze) {
  const [own, ...peers] = CONTESTS[contest].entrants.map((_, index) => {
    const command = [`--max-old-space-size=${MAX_HEAP}`, `${www}bench/entrant.mjs`, contest, String(index)];
    return JSON.parse(execFileSync(process.execPath, command, { input: JSON.stringify(maze), encoding: 'utf8' }));
  });
  for (const { answer } of peers)
    if (answer !== own.answer) throw new Error(`${contest} on ${maze.name}: ours is ${own.answer}, theirs ${answer}`);
  return own.times.map((time, at) => [time, Math.min(...peers.map(({ times }) => times[at]))]);
}

const figure = (/** @type {number} */ value) =>
  Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString('en', { maximumFractionDigits: 4 });

function table(/** @type {string} */ contest, /** @type {import('./mazes.mjs').Case[]} */ mazes) {
  const { name, cells = Number.POSITIVE_INFINITY } = CONTESTS[contest];
  const [{ rows, cols }] = mazes;
  if (rows * cols > cells) return;
  console.log(`\n${name}\n\n| ${rows}×${cols}, ms: ours / theirs | First call | Median of the first nine | Warm |`);
  console.log(`|${' --- |'.repeat(4)}`);
  const ratios = mazes.map((maze) => {
    const pairs = measure(contest, maze);
    console.log(`| ${maze.name} | ${pairs.map((pair) => pair.map(figure).join(' / ')).join(' | ')} |`);
    return pairs.map(([own, peer]) => peer / own);
  });
  const mean = (all) => all.reduce((product, ratio) => product * ratio) ** (1 / all.length);
  for (const [title, summary] of Object.entries({ Worst: (all) => Math.min(...all), 'Geometric mean': mean }))
    console.log(
      `| **${title}** | ${[0, 1, 2].map((at) => `**${figure(summary(ratios.map((own) => own[at])))}×**`).join(' | ')} |`,
    );
}

const given = process.argv.slice(2);
const contests = given.filter((word) => word in CONTESTS);
const sides = given.filter((word) => /^\d+$/.test(word)).map(Number);
const files = given.filter((word) => !(word in CONTESTS || /^\d+$/.test(word)));
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. The answers are checked against each other.`,
);
const groups = [
  ...(sides.length || files.length ? sides : [1025]).map((side) => KINDS.map((kind) => seeded(engine, kind, side))),
  ...files.map((path) => [fromFile(engine, path)]),
];
for (const mazes of groups)
  for (const contest of contests.length ? contests : Object.keys(CONTESTS)) table(contest, mazes);
