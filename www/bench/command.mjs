// The command on its hardest judge input, against its own start-up: node command.mjs PATH/TO/mazewalk

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { www } from '../tools/paths.mjs';

const open = `${'.'.repeat(100)}\n`;
const walledOff = `100 100\n${open.repeat(98)}${'.'.repeat(99)}*\n${'.'.repeat(98)}*.\n10 1 1 100 100\n`;
const inputs = [
  { name: 'one cell', text: '1\n1 1\n.\n1 1 1 1 1\n', expected: 'yes\n', times: [] },
  {
    name: '100 open 100×100 mazes, the end walled off',
    text: `100\n${walledOff.repeat(100)}`,
    expected: 'no\n'.repeat(100),
    times: [],
  },
];

// Starting a process from Node costs more than the command itself, so a shell runs it many times over.
const RUNS = 100;
const loop = `for run in $(seq ${RUNS}); do "$0" solve "$1"; done`;
for (let turn = 0; turn < 9; turn++) {
  for (const { text, expected, times } of inputs) {
    writeFileSync(`${www}build/input.txt`, text);
    const began = performance.now();
    const { stdout } = spawnSync('sh', ['-c', loop, process.argv[2], `${www}build/input.txt`], { encoding: 'utf8' });
    times.push((performance.now() - began) / RUNS);
    if (stdout !== expected.repeat(RUNS)) throw new Error('the command gave a wrong answer');
  }
}
const [least, most] = inputs.map(({ times }) => times.sort((one, other) => one - other)[4]);
console.log(
  `${inputs[0].name}: ${least.toFixed(2)} ms; ${inputs[1].name}: ${most.toFixed(2)} ms; ratio ${(most / least).toFixed(1)}`,
);
