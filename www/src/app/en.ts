import type { Mode } from '../engine';
import { pluralise, WORDS } from '../words';

const modes: Record<Mode, string> = {
  follow: 'Follow the wall',
  turns: 'Limit the turns',
  shortest: 'Fewest moves',
  straightest: 'Fewest turns',
};

/** Lesson names by id. */
const lessons: Record<string, string> = {
  race: 'Both hands',
  left: 'Left hand',
  right: 'Right hand',
  shortest: 'Breadth-first, by layers',
  queue: 'Breadth-first, by cells',
  stack: 'Depth-first',
  turns: 'Rays',
  'depth-first': 'Depth-first, within k',
  'skip-equal': 'Depth-first, skipping equals',
  headings: 'A count per heading',
  'one-flag': 'One flag per cell',
};

export const en = {
  figure: WORDS.en,
  pageTitle: 'mazewalk: see maze algorithms run, and debug your own',
  blocked: 'mazewalk needs WebAssembly, which is blocked here.',
  mode: 'Problem',
  modes,
  more: 'More',
  moreProblems: 'More problems',
  anyProblem: 'Any problem',
  anyProblemNote: 'Run and debug any grid program on its own input',
  noSuchProblem: (id: string): string =>
    `There is no problem called “${id}”. For one that is not in the menu, choose Any problem.`,
  mazeDoesNotFit: (judge: string, isSaved: boolean): string =>
    `${judge}’s input cannot hold your maze, so this is its example. ${isSaved ? 'Yours is in My work, and Undo brings it' : 'Undo brings yours'} back.`,
  lessons,
  light: 'Light theme',
  dark: 'Dark theme',
  undo: 'Undo',
  redo: 'Redo',
  menu: 'Menu',
  learn: 'Learn',
  size: (rows: number, cols: number): string => `${rows} × ${cols}`,
  maze: 'Maze',
  previousMaze: 'Previous maze',
  nextMaze: 'Next maze',
  tooLongToShow: 'The text is too long to show. You can save it as a file, or paste another maze.',
  newMaze: 'New maze',
  copy: 'Copy',
  copied: 'Copied',
  selected: 'Selected: press Ctrl+C',
  close: 'Close',
  linkOpened: 'You opened a link. Your own work is in My work.',
  backToLatest: 'Back to my last work',
  earlierMazeKept: 'The maze as it was is kept in My work.',
  drawingSetAside: 'The maze now follows the text. What you drew meanwhile is kept in My work.',
  noReader: 'The file reader could not be fetched from this site. Check the connection, and try again.',
  fileFaults: { newer: 'This file was made by a newer mazewalk.', damaged: 'This mazewalk file is damaged.' },
  imported: ({ added, present, newer, damaged }: Record<'added' | 'present' | 'newer' | 'damaged', number>): string =>
    [
      `Added ${pluralise(added, 'item')} to My work.`,
      present && `${present} ${present === 1 ? 'was' : 'were'} there already.`,
      newer && `${newer} ${newer === 1 ? 'needs' : 'need'} a newer mazewalk.`,
      damaged && `${damaged} ${damaged === 1 ? 'is' : 'are'} damaged.`,
    ]
      .filter(Boolean)
      .join(' '),
  restarted: 'Something went wrong inside mazewalk, so its engine was restarted. Your work is kept.',
};

export type Words = typeof en;
