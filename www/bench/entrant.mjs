// Times one entrant in a process of its own: node entrant.mjs CONTEST INDEX, with the maze as JSON on standard input.

import { readFileSync } from 'node:fs';
import { CONTESTS } from './contests.mjs';

const FIRST_CALLS = 9;
/** After the first calls, it runs for this long, and the later half of those calls are the warm ones. */
const WARMING_MS = 500;

const [contest, index] = process.argv.slice(2);
const call = await CONTESTS[contest].entrants[index](JSON.parse(readFileSync(0, 'utf8')));
const times = [];
let answer;
for (let until = Number.POSITIVE_INFINITY; performance.now() < until; ) {
  const began = performance.now();
  answer = await call();
  times.push(performance.now() - began);
  if (times.length === FIRST_CALLS) until = performance.now() + WARMING_MS;
}
const median = (own) => own.toSorted((one, other) => one - other)[own.length >> 1];
const warm = times.slice(times.length >> 1);
console.log(JSON.stringify({ answer, times: [times[0], median(times.slice(0, FIRST_CALLS)), median(warm)] }));
