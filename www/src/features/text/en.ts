import type { Cause, WithMessage } from '../../engine';
import type { CleanupKind, InputForm, Meaning, WarningWithMessage } from '../../engine/playground';
import { sentence } from '../../words';

const damage: Record<CleanupKind, string> = {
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

const forms: Record<Exclude<InputForm, 'judge'>, string> = {
  grid: 'a bare grid',
  array: 'an array',
  rails: 'a line drawing',
  'moving-ai': 'a Moving AI map',
  picture: 'a picture',
};

const writings: Record<'grid' | 'array', string> = { grid: 'Grid', array: 'JSON' };

const meanings: Record<Meaning, string> = {
  unknown: 'Choose…',
  wall: 'Wall',
  open: 'Open',
  start: 'Start',
  end: 'End',
  'start-then-end': 'Start and end',
};

export const en = {
  warning: ({ english }: WarningWithMessage): string => sentence(english),
  tooLong: ({ english }: WithMessage<Cause>): string => sentence(english),
  damage,
  forms,
  writings,
  input: 'Input',
  inputHint: 'Type or paste a maze, or drop a file or a picture.',
  tooLongToType: 'This maze’s text is too long to edit here. Draw on the maze, or begin a new one.',
  inputMenu: 'Open, save or convert the input',
  writeAs: 'Write as',
  openFile: 'Open a file or a picture',
  saveText: 'Save the text',
  unreadable: (name: string): string => `${name} could not be read.`,
  readAs: (wasRead: boolean, form: string, count: number, isLegal: boolean): string =>
    `${wasRead ? 'Read' : 'Written'} as ${form}, ${count === 1 ? 'one maze' : `${count} mazes`}${isLegal ? ', within the judge’s limits' : ''}.`,
  letters: ([start, end]: [string, string]): string =>
    start === end
      ? `The two ${start} are drawn as S and E.`
      : start === 'S'
        ? `${end} is drawn as E.`
        : `${start} and ${end} are drawn as S and E.`,
  repaired: (kinds: string[]): string => `Cleaned up: ${kinds.join(', ')}.`,
  sameCell: 'The start is also the end, which only HDU’s form can say.',
  cannotHold: (judge: string): string =>
    `${judge}’s input cannot hold a maze of this size, or with this start and end.`,
  lastGood: 'This text is kept, but it is not the maze that is shown.',
  showMazeText: 'Replace it with the maze’s text',
  pasteAlone: 'Open only what was pasted',
  repairs: {
    'header-order': 'Exchange the two numbers',
    'axes-exchanged': 'Exchange x and y',
    'no-header': 'Put a space between them',
    'mark-in-grid': 'Take S and E out',
  } as Partial<Record<Cause['kind'], string>>,
  repairSwap: 'Swap walls and floor',
  alphabet: 'What each character means',
  meanings,
  meaningOf: (character: string): string => `Meaning of ${character}`,
  wallCharacters: 'Wall characters',
  textSetAside: 'Your unfinished text is kept in My work.',
  checked: 'I have checked the maze',
};

export type Words = typeof en;
