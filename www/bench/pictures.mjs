// The command on its largest pictures, and on files that it must refuse: node pictures.mjs PATH/TO/mazewalk

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { www } from '../tools/paths.mjs';

const RUNS = 5;
const path = `${www}build/picture.png`;

/** A binary-tree maze, in which each room opens north or west, with `cell` pixels to a cell's side. */
function maze(side, cell) {
  const open = new Uint8Array(side * side);
  let seed = 1;
  for (let row = 1; row < side; row += 2)
    for (let col = 1; col < side; col += 2) {
      seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
      const goesNorth = col === 1 || (row > 1 && seed >= 2 ** 31);
      open[row * side + col] = open[row * side + col - (goesNorth ? side : 1)] = 255;
    }
  open[side * side - 2] = 255;
  const width = side * cell;
  const pixel = (_, at) => open[Math.floor(at / width / cell) * side + Math.floor((at % width) / cell)];
  const data = Buffer.alloc(width * width).map(pixel);
  return PNG.sync.write({ width, height: width, data }, { colorType: 0, inputColorType: 0, inputHasAlpha: false });
}

const pixels = maze(4001, 1);
const blocks = maze(1023, 8);
const oversized = Buffer.from(pixels);
oversized.writeUInt32BE(60_000, 16);
// The solvers take their own time, which an end on the start leaves out.
const readOnly = ['--start', '2,2', '--end', '2,2'];
const cases = [
  ['4001×4001, a pixel a cell, read', pixels, readOnly, '4001 rows by 4001 columns'],
  ['the same, read and solved', pixels, [], '4001 rows by 4001 columns'],
  ['8184×8184, 8 pixels a cell, read', blocks, readOnly, '1023 rows by 1023 columns'],
  ['the same, cut off', blocks.subarray(0, -100), [], 'cut off'],
  ['a header of 60000×4001', oversized, [], 'the limit is 8192'],
];

for (const [name, bytes, flags, expected] of cases) {
  writeFileSync(path, bytes);
  const runs = Array.from({ length: RUNS }, () => {
    const timed = ['-c', 'TIMEFORMAT="%R %U %S"; time "$@"', 'bash', process.argv[2], 'solve', path, ...flags];
    const { stdout, stderr } = spawnSync('bash', timed, { encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } });
    if (!(stdout + stderr).includes(expected)) throw new Error(`${name}: ${stdout}${stderr}`);
    const [wall, user, system] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
    return [wall, user + system];
  });
  const median = (index) => runs.map((run) => run[index]).sort((one, other) => one - other)[RUNS >> 1];
  console.log(`${name}: ${median(0).toFixed(2)} s, ${median(1).toFixed(2)} s of CPU`);
}
