// Our WebAssembly and its peers, on the same mazes in one run: node solvers.mjs [SIDE...] [FILE.map...]

import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { bundle } from '../tools/bundle.mjs';
import { www } from '../tools/paths.mjs';
import { contests } from './contests.mjs';
import { fromFile, KINDS, seeded } from './mazes.mjs';

writeFileSync(`${www}build/engine.mjs`, await bundle('bench/engine.mjs', 'playground', { format: 'esm' }));
const engine = await import('../build/engine.mjs');
const { solve } = await import('../dist/mazewalk.mjs');
const memory = await engine.load();

/**
 * The entrants take turns in short bursts, so that a noisy machine slows them alike. A time is the median after a
 * fifth of the runs as warm-up. An entrant that has used four seconds gets no more turns.
 * @param {import('./contests.mjs').Entrant[]} entrants
 */
async function measure(entrants) {
  const records = entrants.map((run) => ({ run, times: [], total: 0, answer: undefined }));
  for (let turn = 1; turn <= 15; turn++) {
    for (const record of records.filter(({ total }) => total < 4000)) {
      const until = performance.now() + 40;
      do {
        const began = performance.now();
        record.answer = await record.run();
        record.times.push(performance.now() - began);
        record.total += record.times.at(-1);
      } while (performance.now() < until);
    }
  }
  return records.map(({ times, answer }) => {
    const settled = times.slice(Math.floor(times.length / 5)).sort((one, other) => one - other);
    return { answer, time: settled[Math.floor((settled.length - 1) / 2)] };
  });
}

const figure = (/** @type {number} */ value) =>
  Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString('en', { maximumFractionDigits: 4 });

async function table(/** @type {string} */ title, /** @type {import('./mazes.mjs').Case[]} */ mazes) {
  const rows = new Map();
  for (const maze of mazes) {
    for (const { name, target, ours, peers } of contests(engine, solve, maze)) {
      const [own, ...theirs] = await measure([ours, ...peers]);
      for (const { answer } of theirs) {
        if (answer !== own.answer) throw new Error(`${name} on ${maze.name}: ours is ${own.answer}, theirs ${answer}`);
      }
      const times = theirs.map(({ time }) => time);
      rows.set(name, { target, pairs: [...(rows.get(name)?.pairs ?? []), [own.time, Math.min(...times)]] });
    }
  }
  console.log(
    `\n| ${title}, ms: ours / theirs | ${mazes.map(({ name }) => name).join(' | ')} | Worst | Geometric mean | Target at 1024² |`,
  );
  console.log(`|${' --- |'.repeat(mazes.length + 4)}`);
  for (const [name, { target, pairs }] of rows) {
    const ratios = pairs.map(([own, peer]) => peer / own);
    const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
    const cells = pairs.map((pair) => pair.map(figure).join(' / '));
    const summary = [Math.min(...ratios), mean].map((ratio) => `**${figure(ratio)}×**`);
    console.log(`| ${[name, ...cells, ...summary, target ?? 'none'].join(' | ')} |`);
  }
  console.log(`\nWebAssembly memory so far: ${figure(memory.buffer.byteLength / 2 ** 20)} MiB`);
}

const given = process.argv.slice(2);
const sides = given.filter((word) => /^\d+$/.test(word)).map(Number);
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. All answers are checked against each other.`,
);
for (const side of sides.length ? sides : [100, 1024, 4096])
  await table(
    `${side}²`,
    KINDS.map((kind) => seeded(engine, kind, side)),
  );
for (const path of given.filter((word) => !/^\d+$/.test(word))) await table('File', [fromFile(engine, path)]);
