import type { WithMessage } from '../../engine';
import type {
  Mistake,
  MultiMazeCause,
  Observation,
  ResourceLimit,
  RouteError,
  Trial,
  Verdict,
} from '../../engine/playground';
import type { CrashCause } from '../../runner/program';
import type { RepairKind } from '../../runner/source/repairs';
import { type Phrases, pluralise, sentence } from '../../words';
import type { ExampleName } from './editor/programs';
import type { Activity } from './state';
import { watch } from './watch.en';

const many = (count: number): string => count.toLocaleString('en');
const mazes = (count: number): string => `${many(count)} ${count === 1 ? 'maze' : 'mazes'}`;
export const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(bytes < 1e6 ? 1 : 0);

const tested: Record<string, string> = {
  poj3083: 'The probe tests the five classic mistakes, on small mazes with dead ends and loops.',
  hdu1728: 'The probe tests the six classic mistakes, start equal to end, and k = 10, on small mazes.',
};

const examples: Record<ExampleName, string> = {
  depthFirst: 'Depth-first search',
  rays: 'Rays',
  smallArray: 'Rays, with an array for a queue',
  follower: 'Following by recursion',
  stack: 'A list for a queue',
};

const repairs: Record<RepairKind, string> = {
  entities: 'HTML entities decoded',
  spaces: 'odd spaces made plain',
  lines: 'line breaks put back',
  numbers: 'line numbers removed',
  post: 'the text around the program left out',
  lastOfPost: 'the last of the post’s programs taken',
  punctuation: 'quotes and punctuation made plain',
  headers: 'empty #include lines filled',
  indent: 'the margin removed',
};

const trials: Record<Trial, string> = {
  probe: 'The probe',
  tiny: 'Tiny mazes',
  small: 'Small mazes',
  thin: 'Thin mazes',
  mixed: 'Mixed sizes in one input',
  'full-size': 'Full-size mazes',
  long: 'Very long walks',
  open: 'Open grids, for time',
};

const activities: Phrases<Activity> = {
  fetching: ({ done, of }) => `Downloading: ${megabytes(done)} of ${megabytes(of)} MB`,
  building: 'Building',
  running: 'Running',
  recording: 'Recording the run',
  trying: ({ trial }) => trials[trial],
  shrinking: 'Found a failure; making it smaller',
  diagnosing: 'Looking for the cause',
};

const faults: Phrases<CrashCause> = {
  index: ({ index, type }) => `Index ${index} is outside ${type}.`,
  division: 'A division by zero.',
  address: 'It used memory that is not its own.',
  status: ({ status }) => `It ended with exit code ${status}, where a judge wants 0.`,
  module: ({ message }) => `${message}. Only the standard library is here; “Run it elsewhere” can check its output.`,
  message: ({ message }) => message,
};

const skipped: Record<ResourceLimit, (count: number) => string> = {
  stack: (count) =>
    `The browser’s own stack, which is smaller than a judge’s, ran out: ${mazes(count)} skipped. That is no fault of the program.`,
  memory: (count) =>
    `The memory that a program gets here, 512 MB, ran out: ${mazes(count)} skipped. A judge allows less.`,
  time: (count) =>
    `Some inputs took too long to finish here: ${mazes(count)} skipped. A judge may find the program too slow.`,
};

const exhausted: Record<ResourceLimit, string> = {
  stack: 'It ran out of stack, on a maze so small that its recursion seems to have no end.',
  memory: 'It used more than 512 MB on a small maze.',
  time: 'It ran out of time.',
};

export const en = {
  title: 'Your code',
  editor: 'Source code. Esc and then Tab leaves it',
  watch,
  judge: 'Judge',
  runHere: 'Run on this maze',
  language: 'Language',
  openSource: 'Open a file',
  openSourceNote: '.c, .cpp or .py; or paste or drop it anywhere',
  examples,
  exampleNote: (language: string): string => `An example in ${language}, with a bug to find`,
  invitation: 'Paste your solution anywhere, or write it here. It stays in this browser.',
  willFetch: (interpreter: string | undefined, bytes: number): string =>
    `The first run downloads ${interpreter ?? 'the compiler'} from this site: ${megabytes(bytes)} MB.`,
  activities,
  cancel: 'Cancel',
  stop: 'Stop',
  errors: {
    stopped: 'Stopped.',
    file: 'A page that is opened as a file cannot load the compiler, so code cannot run here.',
    missing: 'This site has no compiler (its run/ folder is missing), so code cannot run here.',
    network: 'The download broke off. Judge again to go on with it.',
    blocked: 'This site’s content policy does not let code run here.',
    unsupported: 'Only C, C++ and Python run here. A program in another language can be checked by its output.',
    editor: 'The editor could not be loaded.',
    large: 'This maze is too large to play a run on.',
    unwritable: 'This problem’s input cannot hold the maze on show, so a program cannot be run on it.',
    'no-steps': 'The program did nothing but read its input, so there is no step to show.',
  },
  internalError: (message: string): string =>
    `The program could not be run here, which is no fault of its own. (${message})`,
  notSource: (name: string): string => `${name} is not a program’s source, or is too long to be one.`,
  repairs,
  repaired: (all: string[]): string => `Mended: ${all.join('; ')}.`,
  useOriginal: 'Use it as it came',

  kinds: {
    accepted: 'Accepted',
    wrong: 'Wrong answer',
    format: 'Formatting error',
    crash: 'Crash',
    timeout: 'Timeout',
    compile: 'Compile error',
  },
  cannotRun: 'Cannot run here',
  otherInput: 'Out of date: the input has changed since this run.',
  stale: 'Out of date: the code or the problem has changed since this. Judge it again.',
  line: (line: number): string => `Line ${line}`,
  colon: ': ',
  moreErrors: (count: number): string => `${pluralise(count, 'more error')}, marked in the code.`,
  passed: (count: number, judge: string): string => `Right on ${mazes(count)} for ${judge}.`,
  trials,
  passedOf: (passed: number, of: number): string =>
    passed === of ? `all ${many(of)}` : `${many(passed)} of ${many(of)}`,
  skipped,
  untried: (count: number): string => `To be quick, it left out ${mazes(count)} that the command would try.`,
  notJudged: 'Not tested: the judge’s own data, compiler, and limits on time and memory.',
  whatWasTried: 'What was tried',
  differs: (found: string, expected: string): string => `You print “${found}”; the answer is “${expected}”.`,
  prints: (found: string): string => `You print “${found}”.`,
  routeError: ({ english }: WithMessage<RouteError>): string => sentence(english),
  here: { wrong: 'Wrong on this maze.', right: 'Right on this maze.' },
  routeDrawn: 'Your route is drawn in red, as far as it goes.',
  timedOut: (seconds: number): string => `It had not ended after ${seconds} seconds.`,
  outputLimit: 'It prints without end, and was stopped.',
  exhausted,
  faults,
  abnormalEndings: {
    crashed: 'It crashed.',
    stack: 'The browser’s stack ran out. It is smaller than a judge’s, so the program may be right.',
    memory: 'It used more than 512 MB.',
  },
  onThisMaze: (size: string): string => `On this maze of ${size}.`,
  oneOf: (number: number, count: number): string => `This is maze ${number} of the input’s ${count}.`,
  together: ({ english }: WithMessage<MultiMazeCause>): string => sentence(english).replace('?.', '?'),
  solvesOther: (own: string, other: string): string =>
    `It fails the example of ${own}, but is right on that of ${other}.`,
  judgeAs: (other: string): string => `Judge it as ${other}`,
  onAnotherMaze: 'That was on another maze than this.',
  showIt: 'Show it',
  yourOutput: 'Your output',
  rightOutput: 'Right output',
  standardError: 'Standard error',
  usedFile:
    'It opens a file, and got the input here. A judge would give it nothing: take freopen or open out before you submit.',
  negativeIndex: 'Index −1 is used. It ran on here, but what lies before an array differs from judge to judge.',
  warnings: {
    'no-return': (): string => 'This function can end without returning a value.',
    uninitialised: (name: string): string => `“${name}” can be used before it has a value.`,
  },
  verdict: ({ english }: WithMessage<Verdict>): string => sentence(english.replace(/^a formatting error: /, '')),
  mistake: ({ name, advice }: Mistake): [string, string] => [sentence(name), sentence(advice)],
  observation: ({ english }: WithMessage<Observation>): string => sentence(english),
  likely: (count: number): string =>
    count > 1 ? 'Each of these mistakes gives exactly your output:' : 'This mistake gives exactly your output:',

  elsewhere: 'Run it elsewhere',
  elsewhereNote: 'In any language: paste what it printed',
  run: '1. Run your program on this input',
  paste: '2. Paste what it printed',
  source: 'Input to check',
  probe: (judge: string): string => `Probe for ${judge}`,
  own: 'The playground’s input',
  copyInput: 'Copy the input',
  inputRefused: 'The playground’s text is not a maze yet, so there is nothing to check against.',
  isSource: 'This is a program, not what it printed.',
  openAsCode: 'Open it in Your code',
  tested,
  testedOne: (inputs: number): string =>
    `This judge’s input is one maze, so ${inputs > 1 ? `the probe comes as ${inputs} inputs, each for other mistakes` : 'only this one was tested'}.`,
  whichInput: 'Which input',
  nextInput: 'The next input',
  testedOwn: 'Only your own input was tested. The probe tests the classic mistakes.',
  notTested:
    'Not tested: full-size mazes, very long walks, time and memory. The command tries large and slow cases too:',
  expected: 'Right answer',
  found: 'Your answer',
  noAnswer: (number: number): string => `none for maze ${number}`,
  unknown: 'No known mistake fits',
  open: 'Open this maze in the playground',
};

export type Words = typeof en;
