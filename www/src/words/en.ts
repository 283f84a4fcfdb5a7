import { roleName } from '../engine';
import { debuggerWords } from './debugger.en';
// A figure's messages. The playground and each feature have their own.

import type {
  Cell,
  CellInfo,
  ContainerKind,
  EventKind,
  Fact,
  Heading,
  LinkFault,
  Measure,
  Outcome,
  Refusal,
  Role,
  WithMessage,
} from '../engine';
import { type Phrases, pluralise, sentence } from './phrases';

/** A route's length. It is worded in moves when the problem asks for moves. */
export interface Length {
  squares: number;
  inMoves?: boolean | undefined;
}

export type NarratedFact = Fact & Pick<Length, 'inMoves'>;

const place = ({ row, col }: Cell): string => `row ${row}, column ${col}`;
const turns = (count: number): string => pluralise(count, 'turn');
const length = ({ squares, inMoves }: Length): string =>
  inMoves ? pluralise(squares - 1, 'move') : pluralise(squares, 'square');
const size = (route: Length & { turns: number }): string => `${turns(route.turns)}, ${length(route)}`;

const outcomes: Record<Outcome, string> = {
  reached: 'arrives',
  loops: 'loops',
  stuck: 'stuck',
  unreachable: 'no route',
  'too-many-turns': 'too many turns',
};

const headings: Record<Heading, string> = { north: 'north', east: 'east', south: 'south', west: 'west' };

const amount = (measure: Measure, count: number): string => pluralise(count, measure === 'moves' ? 'move' : 'turn');

const answer = (fact: Length & { measure: Measure }): string =>
  fact.measure === 'turns' ? (fact.squares ? 'yes' : 'no') : fact.squares ? length(fact) : 'that there is no route';

const facts: Phrases<NarratedFact> = {
  chose: ({ hand, facing, choice }) => {
    const [near, far] = hand === 'left' ? ['Left', 'right'] : ['Right', 'left'];
    const reasons = [
      `${near} is open: turn ${hand}.`,
      `${near} is a wall, ahead is open: go straight.`,
      `${near} and ahead are walls: turn ${far}.`,
      'Walls on three sides: turn back.',
    ];
    return `${roleName(hand)}: facing ${facing}. ${reasons[choice]}`;
  },
  looped: ({ hand, reachable }) =>
    `${roleName(hand)}: about to repeat its first move, so it loops. ${reachable ? 'Its wall never passes the end.' : 'The end is walled off.'}`,
  spread: ({ measure, layer, cells }) =>
    `${measure === 'moves' ? `Distance ${layer}` : `Rays with ${turns(layer)}`}: ${pluralise(cells, 'new cell')}.`,
  'traced-back': ({ measure, at, layer }) =>
    `Trace back to ${place(at)}, ${measure === 'moves' ? `at distance ${layer}` : `which needs ${turns(layer)}`}.`,
  'out-of-turns': ({ k }) => `The rays stop at k = ${k} without touching the end, so no.`,
  ended: (fact) =>
    `${roleName(fact.rule)}: ${fact.outcome === 'reached' ? `reaches the end with ${size(fact)}` : outcomes[fact.outcome]}.`,
  searched: ({ event, measure, at, facing, count, stored, inMoves }) => {
    const isTurns = measure === 'turns';
    const events: Record<EventKind, string> = {
      begun: 'the start goes in first',
      entered: 'store the count and go deeper',
      added: 'store the count and add it at the back',
      'added-first': 'this move is free, so add it at the front',
      taken: 'take it from the front',
      found: `this is the end, so ${answer({ measure, squares: count + 1, inMoves })}`,
      left: 'every direction is tried, so go back',
      'over-limit': 'more than k, so drop this branch',
      'off-line': 'no turn is left and the end is not in line, so drop this branch',
      'skipped-lower': `the stored ${stored} is lower, so skip it`,
      'skipped-equal': 'the stored count is equal, so skip it, whatever the heading',
      seen: `it is already visited, ${isTurns ? 'so skip it, whatever the heading' : `with ${stored}, so skip it`}`,
      'no-better': `this heading has ${stored} stored, so skip it`,
    };
    return `At ${place(at)} with ${amount(measure, count)}${isTurns && facing ? `, facing ${facing}` : ''}: ${events[event]}.`;
  },
  met: ({ facing }) => `An earlier route came here facing ${facing}.`,
  exhausted: 'Nothing is left to try, and the end is not reached.',
  capped: ({ steps }) => `Stopped at the cap of ${steps} steps, with the search unfinished.`,
  claimed: (fact) => `This search answers ${answer(fact)}, which is ${fact.right ? 'right for this maze' : 'wrong'}.`,
  corrected: (fact) => `The right answer is ${answer(fact)}.`,
  walking: (fact) => {
    const { rule, facing, k } = fact;
    if (rule === 'left' || rule === 'right') return `Keep your ${rule} hand on the wall. You face ${facing}.`;
    return `Reach E ${rule === 'withinK' ? `with at most ${turns(k)}` : rule === 'shortest' ? 'by a short route' : 'with few turns'}. So far: ${size(fact)}.`;
  },
  'hit-wall': 'There is a wall that way.',
  'let-go': 'That move lets go of the wall.',
  'too-many-turns': ({ k, possible }) =>
    `That would be turn ${k + 1}, and k is ${k}. ${possible ? 'Go back, and try another way.' : 'In fact no route keeps within k.'}`,
  arrived: (fact) => `You arrive with ${size(fact)}.`,
  best: (fact) =>
    fact.rule === 'fewestTurns'
      ? `The fewest is ${turns(fact.turns)}.`
      : `The shortest route${fact.rule === 'withinK' ? ' within k' : ''} ${fact.matched ? 'is no shorter' : `has ${size(fact)}`}.`,
};

const containers: Record<ContainerKind, string> = { queue: 'Queue', stack: 'Stack', deque: 'Deque' };

function cellInfo({ measure, counts, waits }: CellInfo): string {
  const known = counts.map(({ heading, value }) => `${amount(measure, value)}${heading ? ` facing ${heading}` : ''}`);
  return `${known.join(', ') || 'not reached'}${waits ? ', not yet expanded' : ''}`;
}

const linkFaults: Record<LinkFault, string> = {
  newer: 'This link was made by a newer mazewalk.',
  damaged: 'This link is cut off or damaged. Copy all of it again.',
  'too-large': 'This link holds more than mazewalk’s limits allow.',
};

const expected: Record<string, string> = {
  paths: 'red, orange, green, blue, purple or pink, and moves over open cells, as in red:SES;blue@2,1:EE',
  marks: 'cells of the maze, from 1, as in 2,2:centre;1,3',
  start: 'an open cell',
  end: 'an open cell',
  cell: 'a number from 1 to 512',
  code: 'cpp or python',
  order: 'N, E, S and W, once each',
  theme: 'light or dark',
  walk: 'no value; show=right picks the right hand',
};

export const en = {
  roleName: (role: Exclude<Role, 'own'>): string => roleName(role),
  outcomes,
  headings,
  facts,
  containers,
  cellInfo,
  linkFaults,
  refusal: ({ english }: WithMessage<Refusal>): string => sentence(english),
  place,
  size,
  moves: (count: number): string => amount('moves', count),
  debugger: debuggerWords,
  rightAnswer: 'Right answer:',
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
  pointKeys: 'Arrows point at a cell.',
  walkKeys: 'Walk by the arrows, or tap or swipe.',
  seen: (count: number): string => `${pluralise(count, 'cell')} seen`,
  go: (heading: Heading): string => `Go ${heading}`,
  code: 'Code',
  copy: 'Copy',
  copyProgram: 'Copy a full solution',
  copied: 'Copied',
  again: 'Start again',
  play: 'Play',
  pause: 'Pause',
  back: 'Back',
  forward: 'Step',
  position: 'Playback position',
  reset: 'Reset',
  open: 'Open',
  solving: 'Solving…',
  blocked: 'WebAssembly is blocked here, so the maze is shown as text.',
  noFigure: 'There is no figure on this page for this link.',
  badAttribute: (name: string, value: string): string =>
    `${name}="${value}" is not valid.${expected[name] ? ` It takes ${expected[name]}.` : ''}`,
};

export type Words = typeof en;
