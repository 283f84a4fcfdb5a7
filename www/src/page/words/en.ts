import type { Breach, Cause, Damage, Form, Judge, Lesson, Pattern, TradeOff, Warning, Writing } from '../../engine';
import { counted, type Phrases, WORDS } from '../../words';
import type { Example } from '../examples';
import { check } from './check-en';
import { pieces } from './pieces-en';
import { share } from './share-en';

const judges: Record<Judge, string> = { poj3083: 'POJ 3083', hdu1728: 'HDU 1728' };

const breaches: Record<Breach, string> = {
  'poj-size': 'POJ 3083 never sends a side outside 3 to 40.',
  'mark-inside': 'POJ 3083 never sends S or E away from the border.',
  'mark-in-corner': 'POJ 3083 never sends S or E in a corner.',
  'marks-adjacent': 'POJ 3083 never sends S and E without a wall between them.',
  'border-gap': 'POJ 3083 never sends a border with gaps other than S and E.',
  unreachable: 'POJ 3083 never sends an E that cannot be reached.',
  'hdu-size': 'HDU 1728 never sends a side above 100.',
  'k-range': 'HDU 1728 never sends a k outside 1 to 10.',
  'maze-count': 'HDU 1728 never sends more than 100 mazes.',
};

const warnings: Phrases<Warning> = {
  'beyond-judge': ({ breach, maze, count }) =>
    `Maze ${maze}${count > 1 ? ` and ${count - 1} more` : ''}: ${breaches[breach]}`,
  'no-count': 'The first line should give the number of mazes. All were solved.',
  'more-mazes': ({ expected, found }) => `The count says ${expected}, but there are ${found} mazes. All were solved.`,
  'text-ignored': ({ line }) => `Text at line ${line} is not part of a maze and was left out.`,
  'one-is-wall': ({ swapGivesRoute }) =>
    `1 was taken as wall and 0 as open.${swapGivesRoute ? ' That leaves no route, and with 0 as wall there is one.' : ''}`,
  'other-wall': ({ judge, wall, found }) => `${found} was taken as wall, though ${judge} sends ${wall}.`,
  'third-number-ignored': 'The size line’s third number was ignored.',
  'points-from-zero': 'The start and the end beside the array were taken as row, then column, from 0.',
  'last-column-blank': ({ isOpen }) =>
    `Every row ends with a delimiter, which was ${isOpen ? '' : 'not '}taken as a last column of open cells.`,
  'marks-at-openings': 'A start or end is not marked, so an opening in the border was taken.',
  'marks-at-extremes': 'A start or end is not marked, so the first open cell was taken as start, or the last as end.',
  'several-ends': 'Several cells are marked as the end. The first was taken.',
  'rows-padded': 'Rows that end early were filled with open cells.',
  'columns-are-spacing': 'Every second column is blank, and was taken as spacing between the cells.',
  'margin-dropped': 'Spaces beside every row were taken as a margin, not as open cells.',
  'mixed-walls': 'Several different characters were taken as walls. If one is a route, name the wall characters.',
  'blocks-joined': 'Rows parted by blank lines were joined into one maze.',
  'spaces-are-open': 'Blanks among the other cells were taken as open.',
};

const damage: Record<Damage, string> = {
  'full-width': 'full-width characters',
  typography: 'ellipses or typographic marks',
  markup: 'markup',
  statement: 'the statement around it',
  comments: 'comments',
  'line-numbers': 'line numbers',
  'one-line': 'rows run together',
  'spaced-cells': 'spaced cells',
  rulers: 'rulers',
};

const examples: Record<Example, [string, string]> = {
  threeWays: ['Three ways through', 'Each hand keeps to its own wall'],
  pojSample: ['POJ 3083 sample', 'Dead ends count, in and out'],
  lopsided: ['Left far longer than right', 'The wrong hand tours the whole maze'],
  island: ['The island', 'A follower never finds an end off its wall'],
  hduSample: ['HDU 1728 sample', 'One more turn changes no to yes'],
  tie: ['The tie', 'Equal turns, different headings'],
  straighter: ['Longer but straighter', 'Fewest turns is not fewest squares'],
};

const forms: Record<Form, string> = {
  ...judges,
  grid: 'a bare grid',
  array: 'an array',
  rails: 'a line drawing',
  'moving-ai': 'a Moving AI map',
};

const writings: Record<Writing, string> = { poj3083: 'POJ', hdu1728: 'HDU', grid: 'Grid', array: 'JSON' };
const modes: Record<Judge, string> = { poj3083: 'Follow the wall', hdu1728: 'Limit the turns' };

const patterns: Record<Pattern, string> = {
  perfect: 'Perfect maze',
  braided: 'Braided maze',
  rooms: 'Rooms',
  scattered: 'Scattered walls',
  spiral: 'Spiral',
};

const lessons: Record<Exclude<Lesson, 'skip-equal'>, string> = {
  race: 'Both hands',
  left: 'Left hand',
  right: 'Right hand',
  shortest: 'Breadth-first',
  turns: 'Rays',
  'depth-first': 'Depth-first',
};

const keys: [string, string][] = [
  ['Space or P', 'Play or pause'],
  ['← →  or  , .', 'Step back or on'],
  ['< >', 'Slower or faster'],
  ['Esc', 'Show the finished answer'],
  ['+ − 0', 'Zoom in, zoom out, fit'],
  ['Ctrl+Z, Ctrl+Y', 'Undo, redo'],
  ['Ctrl+V', 'Paste a maze, anywhere'],
  ['Enter, ↑ or ↓', 'On the maze: show the cursor. Tab shows it too, and Esc hides it'],
  ['Arrows', 'With the cursor: move it, or pan with that tool'],
  ['Enter or Space', 'With the cursor: use the tool'],
  ['Shift+arrows', 'With the cursor: draw as it moves'],
  ['S, E', 'With the cursor: put the start or the end there'],
  ['Right button', 'Erase'],
];

export const en = {
  element: WORDS.en,
  check,
  pieces,
  share,
  judges,
  modes,
  warnings,
  damage,
  examples,
  forms,
  writings,
  patterns,
  lessons,
  keys,
  tools: { wall: 'Wall', erase: 'Erase', start: 'Start', end: 'End', line: 'Line', rectangle: 'Rectangle', pan: 'Pan' },
  title: 'mazewalk: a maze playground for POJ 3083 and HDU 1728',
  blocked: 'mazewalk needs WebAssembly, which is blocked here.',
  mode: 'Problem',
  examplesMenu: 'Examples',
  newMaze: 'New',
  light: 'Light theme',
  dark: 'Dark theme',
  toolGroup: 'Tools',
  undo: 'Undo',
  redo: 'Redo',
  fit: 'Fit',
  generate: 'Generate',
  keepRules: (judge: string): string => `Keep within ${judge}’s rules`,
  sizeKept: 'The size was changed to keep within the judge’s rules.',
  generateAt: (size: string): string => `Generate at ${size}`,
  seed: 'Seed',
  randomSeed: (last: string): string => (last ? `random (was ${last})` : 'random'),
  size: (rows: number, cols: number): string => `${rows} × ${cols}`,
  rows: 'Rows',
  cols: 'Columns',
  resize: 'Resize',
  clear: 'Clear the walls',
  border: 'Wall the border',
  lesson: 'What to play',
  skipEqual: 'Also skip equal counts',
  noPlayback: 'Too large for playback',
  squaresVisited: 'Squares visited',
  firstHeading: 'First heading',
  autoHeading: 'automatic',
  question: (k: number): string => `At most ${counted(k, 'turn')}?`,
  kSlider: 'Most turns allowed',
  unit: (isTurns: boolean, count: number): string => `${isTurns ? 'turn' : 'square'}${count === 1 ? '' : 's'}`,
  tradeOff: 'Fewest squares for each k',
  noChart: 'This maze is too large to chart the fewest squares for each k.',
  noTradeOff: 'More turns would not make the route shorter.',
  wouldTake: ({ turns, squares }: TradeOff): string =>
    `With ${counted(turns, 'turn')}, the route would have ${squares} squares.`,
  maze: 'Maze',
  previousMaze: 'Previous maze',
  nextMaze: 'Next maze',
  input: 'Input',
  inputHint: 'Type or paste a maze, or drop a file.',
  tooLongToShow: 'The text is too long to show. You can save it as a file, or paste another maze.',
  tooLongToType: 'This maze’s text is too long to edit here. Draw on the maze, or begin a new one.',
  writeAs: 'Write as',
  openFile: 'Open a file',
  saveText: 'Save the text',
  unreadable: (name: string): string => `${name} could not be read.`,
  readAs: (wasRead: boolean, form: string, count: number, isLegal: boolean): string =>
    `${wasRead ? 'Read' : 'Written'} as ${form}, ${count === 1 ? 'one maze' : `${count} mazes`}${isLegal ? ', within the judge’s limits' : ''}.`,
  mended: (kinds: string[]): string => `Cleaned up: ${kinds.join(', ')}.`,
  sameCell: 'The start is also the end, which only HDU’s form can say.',
  lastGood: 'This text is kept, but it is not the maze on show.',
  showMazeText: 'Replace it with the maze’s text',
  pasteAlone: 'Open only what was pasted',
  mends: {
    'header-order': 'Exchange the two numbers',
    'axes-exchanged': 'Exchange x and y',
    'no-header': 'Put a space between them',
    'mark-in-grid': 'Take S and E out',
  } as Partial<Record<Cause['kind'], string>>,
  mendSwap: 'Swap walls and floor',
  wallCharacters: 'Wall characters',
  output: 'Judge output',
  sampleAgrees: 'This agrees with the sample’s output.',
  sampleDiffers: (line: number, text: string): string =>
    `The sample’s output differs at line ${line}, where it has ${text || 'nothing'}.`,
  copy: 'Copy',
  copyOutput: 'Copy the output',
  copied: 'Copied',
  selected: 'Selected: press Ctrl+C',
  close: 'Close',
  article: (judge: string): string => `${judge} explained`,
  keysTitle: 'Keys',
};

export type PageWords = typeof en;
