// The Rust tests run the solvers without SIMD, so the shipped WebAssembly gets an oracle of its own.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import fc from 'fast-check';
import { solve } from '../../dist/mazewalk.mjs';

const STEPS = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };

/** In how many legs the end is reached, or 0, where a leg is at most `reach` moves in a line. */
function fewestLegs(rows, start, end, reach) {
  const legs = rows.map(() => []);
  legs[start[0]][start[1]] = 0;
  const queue = [start];
  for (const from of queue) {
    for (const [down, across] of Object.values(STEPS)) {
      for (let moves = 1; moves <= reach; moves++) {
        const row = from[0] + moves * down;
        const col = from[1] + moves * across;
        if (rows[row]?.[col] !== '.') break;
        if (legs[row][col] !== undefined) continue;
        legs[row][col] = legs[from[0]][from[1]] + 1;
        queue.push([row, col]);
      }
    }
  }
  return legs[end[0]][end[1]] ?? 0;
}

function walk(rows, [row, col], moves) {
  for (const move of moves) {
    row = row + STEPS[move][0];
    col = col + STEPS[move][1];
    if (rows[row]?.[col] !== '.') return 'in a wall';
  }
  return [row, col];
}

function drawn({ height, width, walls, seed }, marks) {
  const dice = createHash('shake128', { outputLength: height * width })
    .update(String(seed))
    .digest();
  const cells = Array.from(dice, (die) => (die / 256 < walls / 100 ? '#' : '.'));
  for (const [row, col] of marks) cells[row * width + col] = '.';
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).join(''));
}

const side = fc.integer({ min: 65, max: 130 });
const place = fc.tuple(fc.nat(99), fc.nat(99));
const plan = fc.record({
  height: side,
  width: side,
  walls: fc.nat(40),
  seed: fc.nat(),
  places: fc.tuple(place, place),
});

test('the routes of large mazes are as short and as straight as a naive search finds', async () => {
  const outcomes = new Set();
  const holds = async (plan) => {
    const [start, end] = plan.places.map(([y, x]) =>
      [y * plan.height, x * plan.width].map((at) => Math.floor(at / 100)),
    );
    fc.pre(String(start) !== String(end));
    const rows = drawn(plan, [start, end]);
    const named = ([row, col]) => ({ row: row + 1, col: col + 1 });
    const options = { start: named(start), end: named(end), routes: ['shortest', 'fewestTurns'] };
    const [{ shortest, fewestTurns }] = (await solve(rows.join('\n'), options)).mazes;
    const [moves, legs] = [1, Infinity].map((reach) => fewestLegs(rows, start, end, reach));
    assert.equal(shortest.moves.length, moves);
    assert.equal([...fewestTurns.moves.matchAll(/(.)\1*/g)].length, legs);
    if (moves) for (const route of [shortest, fewestTurns]) assert.deepEqual(walk(rows, start, route.moves), end);
    outcomes.add(fewestTurns.outcome);
  };
  await fc.assert(fc.asyncProperty(fc.noBias(plan), holds), { seed: 1, numRuns: 120 });
  assert.equal(outcomes.size, 2);
});
