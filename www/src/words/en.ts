// What an embed says. The playground's own words are in page/words.

import type { Cause, Cell, EventKind, Fact, HeaderOrder, Heading, LinkFault, Outcome, Refusal, Rule } from '../engine';
import { counted, type Phrases, say } from './phrases';

const place = ({ row, col }: Cell): string => `row ${row}, column ${col}`;
const turns = (count: number): string => counted(count, 'turn');
const size = (route: { turns: number; squares: number }): string =>
  `${turns(route.turns)}, ${counted(route.squares, 'square')}`;

const rules: Record<Rule, string> = {
  left: 'Left hand',
  right: 'Right hand',
  shortest: 'Shortest',
  fewestTurns: 'Fewest turns',
  withinK: 'Within k turns',
};

const outcomes: Record<Outcome, string> = {
  reached: 'arrives',
  loops: 'loops',
  stuck: 'stuck',
  unreachable: 'no route',
  'too-many-turns': 'too many turns',
};

const headings: Record<Heading, string> = { north: 'north', east: 'east', south: 'south', west: 'west' };

const header = ({ judge, isWidthFirst }: HeaderOrder): string =>
  `${judge} gives the ${isWidthFirst ? 'width, then the height' : 'rows, then the columns'}.`;

const causes: Phrases<Cause> = {
  empty: 'The text is empty.',
  'no-maze': 'No maze found. Use a judge’s input, or rows of walls and open cells.',
  'text-too-long': 'The text is longer than 64 MiB.',
  'too-many-mazes': 'A text may hold at most 100,000 mazes.',
  'too-many-cells': 'A text’s mazes may have at most 67,108,864 cells in all, a row counting as at least 16.',
  'side-limit': 'A side must be 1 to 4,096 cells.',
  'k-limit': 'k must be at most 4,294,967,295.',
  'ragged-row': ({ found, expected, mayHaveLostStars }) =>
    `This row has ${counted(found, 'cell')}, not ${expected}.${mayHaveLostStars ? ' If Markdown ate its asterisks, copy it from a code block.' : ''}`,
  'too-few-rows': ({ found, expected }) => `The maze ends after ${found} of its ${expected} rows.`,
  'too-many-rows': ({ expected }) => `The maze has more than its ${counted(expected, 'row')}.`,
  'header-order': ({ order }) => `The header’s numbers are in the wrong order. ${header(order)}`,
  'header-size': ({ order, rows, cols }) =>
    `The grid below this header has ${rows} rows and ${cols} columns. ${header(order)}`,
  'no-header': ({ order }) => `A header is expected: two numbers with a space between them. ${header(order)}`,
  'not-a-count': 'The number of mazes is expected.',
  'stray-numbers': 'These numbers are neither a grid’s size, nor a start and an end under one.',
  'row-number': 'The other rows are numbered in turn, and this one is not.',
  'outside-row': 'This is outside the brackets or quotes of the array’s rows.',
  'open-quote': 'This quote is not closed.',
  'cells-run-together': 'These cells have lost the gap between them, which the others have.',
  'mark-in-grid': ({ judge }) => `${judge} has no S or E in its grid: the start and the end are in the line after it.`,
  'size-line': ({ rows, cols }) => `The grid below this size line has ${rows} rows and ${cols} columns.`,
  'no-query': 'Five numbers are expected after the grid: k x1 y1 x2 y2.',
  'too-few-mazes': ({ found, expected }) => `The count says ${expected} mazes, but the text has ${found}.`,
  'second-mark': ({ mark, other }) => `This is a second ${mark}. The other is at ${place(other)}.`,
  'no-mark': ({ mark }) => `This maze has no ${mark}. It needs one S and one E.`,
  'unknown-character': ({ character }) => `“${character}” is not a wall, an open cell or a mark here.`,
  outside: ({ mark, cell }) => `The ${mark}, ${place(cell)}, is outside the grid.`,
  'on-wall': ({ mark, cell }) => `The ${mark}, ${place(cell)}, is on a wall.`,
  'axes-exchanged': ({ mark, cell, wall }) =>
    `The ${mark}, ${place(cell)}, is ${wall ? 'on a wall' : 'outside the grid'}. x is the column; with x and y exchanged both points fit.`,
  'no-open-cell': 'The maze has no open cell.',
  'crooked-rails': 'The posts and rails do not line up here.',
};

export const refusal = ({ line, cause }: Refusal): string => `Line ${line}: ${say(causes, cause)}`;

const facts: Phrases<Fact> = {
  chose: ({ hand, facing, choice }) => {
    const [near, far] = hand === 'left' ? ['Left', 'right'] : ['Right', 'left'];
    const reasons = [
      `${near} is open: turn ${hand}.`,
      `${near} is a wall, ahead is open: go straight.`,
      `${near} and ahead are walls: turn ${far}.`,
      'Walls on three sides: turn back.',
    ];
    return `${rules[hand]}: facing ${facing}. ${reasons[choice]}`;
  },
  looped: ({ hand, reachable }) =>
    `${rules[hand]}: about to repeat its first move, so it loops. ${reachable ? 'Its wall never passes the end.' : 'The end is walled off.'}`,
  spread: ({ rule, layer, cells }) =>
    `${rule === 'shortest' ? `Distance ${layer}` : `Rays with ${turns(layer)}`}: ${counted(cells, 'new cell')}.`,
  'traced-back': ({ rule, at, layer }) =>
    `Trace back to ${place(at)}, ${rule === 'shortest' ? `at distance ${layer}` : `which needs ${turns(layer)}`}.`,
  ended: (fact) =>
    `${rules[fact.rule]}: ${fact.outcome === 'reached' ? `reaches the end with ${size(fact)}` : outcomes[fact.outcome]}.`,
  searched: ({ event, at, turns: count, stored }) => {
    const events: Record<EventKind, string> = {
      entered: 'store the count and go deeper.',
      found: 'this is the end, so yes.',
      'over-limit': 'more than k, so drop this branch.',
      'off-line': 'no turn is left and the end is not in line, so drop this branch.',
      'skipped-lower': `the stored ${stored} is lower, so skip it.`,
      'skipped-equal': 'the stored count is equal, so skip it, whatever the heading.',
      left: 'every way is tried, so go back.',
    };
    return `At ${place(at)} with ${turns(count)}: ${events[event]}`;
  },
  exhausted: ({ wrong }) =>
    `Every branch is tried, so no.${wrong ? ' That is wrong: skipping an equal count lost the route.' : ''}`,
  capped: ({ steps }) => `Stopped at the cap of ${steps} steps, with the search unfinished.`,
};

const linkFaults: Record<LinkFault, string> = {
  newer: 'This link needs a newer mazewalk.',
  damaged: 'This link is cut off or damaged. Copy all of it again.',
  'too-large': 'This link holds more than mazewalk’s limits allow.',
};

export const en = {
  rules,
  outcomes,
  headings,
  causes,
  facts,
  linkFaults,
  refusal,
  place,
  size,
  yes: 'yes',
  no: 'no:',
  needs: (count: number): string => `needs ${turns(count)}`,
  cutOff: 'the end is walled off',
  shorter: (route: { turns: number; squares: number }): string =>
    `The shortest route has ${route.squares} squares but needs ${turns(route.turns)}.`,
  approximate: 'In a maze this large, a shorter route within k may exist.',
  island: 'A follower loops, as the wall that it holds never passes the end.',
  walledOff: 'The end is walled off. The tint shows what can be reached.',
  axes: ({ row, col }: Cell): string => `(x = ${col}, y = ${row})`,
  wall: 'wall',
  floor: 'open',
  board: (rows: number, cols: number): string => `Maze, ${rows} by ${cols}.`,
  boardKeys: 'Arrows move, Enter draws, S and E place the start and end.',
  invitation: 'Draw on the maze, or drag S or E. The answer follows.',
  play: 'Play',
  pause: 'Pause',
  back: 'Back',
  forward: 'Step',
  toAnswer: 'Show the answer',
  position: 'Playback position',
  speed: 'Speed',
  reset: 'Reset',
  open: 'Open',
  solving: 'Solving…',
  blocked: 'WebAssembly is blocked here, so the maze is shown as text.',
  badAttribute: (name: string, value: string): string => `${name}="${value}" is not valid.`,
};

export type Words = typeof en;
