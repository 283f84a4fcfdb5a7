// What a figure says. The playground and each of its features have words of their own.

import type { Cell, EventKind, Fact, Heading, LinkFault, Outcome, Refusal, Rule, Worded } from '../engine';
import { counted, type Phrases, sentence } from './phrases';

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
  newer: 'This link was made by a newer mazewalk.',
  damaged: 'This link is cut off or damaged. Copy all of it again.',
  'too-large': 'This link holds more than mazewalk’s limits allow.',
};

export const en = {
  rules,
  outcomes,
  headings,
  facts,
  linkFaults,
  refusal: ({ english }: Worded<Refusal>): string => sentence(english),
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
  maze: (rows: number, cols: number): string => `Maze, ${rows} by ${cols}.`,
  cursorKeys: 'Arrows move, Enter draws, S and E place the start and end.',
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
