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
import { type CrashCause, type Feature, type IndexFault, MAX_MEMORY } from '../../runner/program';
import type { RepairKind } from '../../runner/source/repairs';
import { type Phrases, pluralise, sentence } from '../../words';
import { any } from './any.en';
import { debug } from './debug.en';
import type { ExampleName } from './editor/programs';
import { facts } from './facts/en';
import { search } from './search/en';
import type { Activity } from './state';

const many = (count: number): string => count.toLocaleString('en');
const mazes = (count: number): string => `${many(count)} ${count === 1 ? 'maze' : 'mazes'}`;
export const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(bytes < 1e6 ? 1 : 0);

/** As judges count memory. */
export const mebibytes = (bytes: number): number => Math.round(bytes / 2 ** 20);

const tested: Record<string, string> = {
  poj3083: 'This input tests the five classic mistakes, on small mazes with dead ends and loops.',
  hdu1728: 'This input tests the six classic mistakes, start equal to end, and k = 10, on small mazes.',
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
  probe: 'Classic mistakes',
  tiny: 'Tiny mazes',
  small: 'Small mazes',
  thin: 'Thin mazes',
  mixed: 'Mixed sizes in one input',
  'full-size': 'Full-size mazes',
  long: 'Very long walks',
  open: 'Open grids, for time',
  rings: 'Chains of rings, for time',
};

const activities: Phrases<Activity> = {
  fetching: ({ done, of }) => `Downloading: ${megabytes(done)} of ${megabytes(of)} MB`,
  building: 'Building',
  running: 'Running',
  recording: ({ steps }) => (steps ? `Recording: ${many(steps)} steps` : 'Recording the run'),
  trying: ({ trial }) => trials[trial],
  shrinking: 'Found a failure; making it smaller',
  searching: 'Trying small inputs',
  reducing: 'Found a failure; making it smaller',
  diagnosing: 'Looking for the cause',
};

const features: Record<Feature, (name: string) => string> = {
  library: (name) => `It uses ${name}, which is not available here. A judge may have it.`,
  intrinsics: (name) => `It uses x86 intrinsics (${name}), which a browser does not have.`,
  assembly: () => 'It uses inline assembly, which a browser cannot run.',
  'nested-function': () => 'It defines a function inside another, which only GCC allows. Move it out.',
  threads: (name) => `It starts a ${name}, which cannot be done here.`,
  python2: (name) => `This is Python 2${name && ` (${name})`}, and only Python 3 runs here.`,
  'long-compile': () =>
    'The compiler had not finished after a minute. Large initialised arrays and constexpr loops are slow here.',
  'deep-compile': () =>
    'Its templates, macros or expressions are nested too deeply for the compiler here. Check for endless template recursion.',
};

const faults: Phrases<CrashCause> = {
  index: ({ index, type }) => `Index ${index} is outside ${type}.`,
  'container-index': ({ container }) =>
    `An index is out of bounds: it is negative, or past the end of the ${container}.`,
  'empty-container': 'It takes an element from an empty container.',
  division: 'A division by zero.',
  address: 'It used memory that is not its own.',
  null: 'It wrote through a null pointer.',
  'missing-address': 'scanf is given a value where it needs an address. Put & before the variable.',
  sleep: 'It sleeps, and that counts as running time.',
  'past-end-of-input':
    'It was still running after it had reached the end of the input. Check that its loop stops there.',
  'local-array': ({ bytes }) =>
    `The local arrays of this function take ${mebibytes(bytes)} MB, which overflows the stack. Make them global or static.`,
  'static-memory': ({ bytes }) =>
    `Its arrays take ${bytes ? `${mebibytes(bytes)} MB` : 'gigabytes'}, and the limit is ${mebibytes(MAX_MEMORY)} MB.`,
  'local-file': ({ name }) =>
    `It opens the file ${name}, which a judge does not have. Remove that freopen or open, and use standard input and output.`,
  status: ({ status }) => `It ended with exit code ${status}, where a judge wants 0.`,
  exception: ({ message }) => `An exception was thrown and not caught${message ? `: ${message}` : ''}.`,
  unsupported: ({ feature, name }) => features[feature](name),
  message: ({ message }) => message,
};

const skipped: Record<ResourceLimit, (count: number) => string> = {
  stack: (count) =>
    `The browser’s own stack, which may be smaller than a judge’s, ran out: ${mazes(count)} skipped. The program may still be right.`,
  time: (count) =>
    `Some large inputs took too long here: ${mazes(count)} skipped. A browser is slower than a judge, so the program may still be fast enough.`,
};

export const en = {
  title: 'Your code',
  editor: 'Source code. Esc and then Tab leaves it',
  any,
  debug,
  search,
  facts,
  way: 'Try a program with a bug',
  floodFill: 'Flood fill',
  outputFormat: 'Output',
  judge: 'Judge',
  runHere: 'Run',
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
    network: 'The download was interrupted. Check the connection.',
    stalled: 'The download has stalled: nothing came for 20 seconds.',
    'rate-limited': 'The site refused the download because of too many requests (429). Wait a little.',
    server: 'The site’s server reported an error during the download.',
    login:
      'The site sent a web page or a refusal in place of the compiler. You may have to log in to the site or the network, or its run/ folder is missing.',
    damaged:
      'A file of the compiler arrived damaged. If that happens again, the site’s copy is damaged or out of date.',
    blocked: 'This site’s content policy does not let code run here.',
    unsupported: 'Only C, C++ and Python run here. A program in another language can be checked by its output.',
    large: 'This maze is too large to debug on.',
    unwritable: 'This problem’s input cannot hold the current maze, so a program cannot be run on it.',
    'no-steps': 'The program ended before its first line, so there is no step to show.',
    'argument-type': 'An argument in the input does not have the type that the method takes.',
  },
  noEditor: 'The editor could not be loaded.',
  retry: 'Try again',
  internalError: (message: string): string =>
    `The program could not be run here, which is no fault of its own. (${message})`,
  notSource: (name: string): string => `${name} is not a program’s source, or is too long to be one.`,
  repairs,
  repaired: (all: string[]): string => `Fixed: ${all.join('; ')}.`,
  useOriginal: 'Use the original',
  noIndentation: 'This code has no indentation.',
  reindent: 'Re-indent it',
  pythonIndentation: 'Python needs it, and it cannot be guessed. Copy the code again from its source.',

  kinds: {
    accepted: 'Accepted',
    passed: 'Passed',
    wrong: 'Wrong answer',
    format: 'Presentation error',
    crash: 'Runtime error',
    timeout: 'Time limit exceeded',
    memory: 'Memory limit exceeded',
    compile: 'Compile error',
    unsupported: 'Cannot run here',
    suspect: 'Suspect',
    inconclusive: 'Inconclusive',
  },
  useCommand: 'The command can judge it on your own machine:',
  otherInput: 'Out of date: the input has changed since this run.',
  stale: 'Out of date: the code or the problem has changed since this.',
  line: (line: number): string => `Line ${line}`,
  colon: ': ',
  moreErrors: (count: number): string => `${pluralise(count, 'more error')}, marked in the code.`,
  passed: (count: number, judge: string): string => `Right on ${mazes(count)} for ${judge}.`,
  trials,
  passedOf: (passed: number, of: number): string =>
    passed === of ? `all ${many(of)}` : `${many(passed)} of ${many(of)}`,
  skipped,
  sampled: 'The small mazes are a sample, as large as the time allows.',
  notJudged: 'Not tested: the judge’s own data, compiler, and limits on time and memory.',
  whatWasTried: 'What was tried',
  differs: (found: string, expected: string): string => `You print “${found}”; the answer is “${expected}”.`,
  prints: (found: string): string => `You print “${found}”.`,
  routeError: ({ english }: WithMessage<RouteError>): string => sentence(english),
  here: { wrong: 'The output is not the expected one.', right: any.passed },
  routeDrawn: 'Your route is drawn in red, as far as it goes.',
  timedOut: (seconds: number): string => `It had not ended after ${pluralise(seconds, 'second')}.`,
  closeToLimit: (seconds: string): string =>
    `Its slowest run took ${seconds} seconds here. A judge is faster, but that may be close to its time limit.`,
  largeFrame: (bytes: number): string =>
    `The local arrays of this function take ${mebibytes(bytes)} MB, more than the stack of some judges. Make them global or static.`,
  endings: {
    'output-limit': 'It prints without end, and was stopped.',
    'out-of-stack': 'It ran out of stack, on a maze so small that its recursion seems to have no end.',
    'out-of-memory': `It asked for more than ${mebibytes(MAX_MEMORY)} MB.`,
  },
  faults,
  doubts: {
    'illegal-input': 'The judge would never send this input, so the program need not handle it.',
    stack: 'The browser’s stack ran out. It may be smaller than a judge’s, so the program may be right.',
    time: 'A browser is slower than a judge, so on an input this large the program may still be fast enough.',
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
  rightOutput: 'Expected output',
  standardError: 'Standard error',
  strayIndex: ({ index, type }: IndexFault): string =>
    `Index ${String(index).replace('-', '−')} is just outside ${type}. It ran on here, but what lies there differs from judge to judge.`,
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
  probe: (judge: string): string => `Test input for ${judge}`,
  own: 'The playground’s input',
  copyInput: 'Copy the input',
  inputRefused: 'The playground’s text is not a maze yet, so there is nothing to check against.',
  isSource: 'This is a program, not what it printed.',
  openAsCode: 'Open it in Your code',
  tested,
  testedOne: (inputs: number): string =>
    `This judge’s input is one maze, so ${inputs > 1 ? `there are ${inputs} test inputs, each for other mistakes` : 'only this one was tested'}.`,
  whichInput: 'Which input',
  nextInput: 'The next input',
  testedOwn: 'Only your own input was tested. The test input covers the classic mistakes.',
  notTested:
    'Not tested: full-size mazes, very long walks, time and memory. The command tries large and slow cases too:',
  expected: 'Expected output',
  found: 'Your output',
  noAnswer: (number: number): string => `none for maze ${number}`,
  unknown: 'No known mistake fits',
  open: 'Open this maze in the playground',
};

export type Words = typeof en;
