export const en = {
  title: 'My work',
  about:
    'Your work is kept in this browser only, and Safari deletes it after a week without a visit. Export what matters.',
  none: 'Nothing yet. Whatever you draw, type, paste or generate is kept here, in this browser.',
  count: (count: number): string => `${count} mazes`,
  program: (language: string): string => `${language} program`,
  input: 'Input',
  search: 'Search by name, problem or code',
  noMatch: 'Nothing matches.',
  withFigure: 'with a figure',
  exportAll: 'Export all',
  importAll: 'Import',
  notAnExport: (name: string): string => `${name} is not a file that mazewalk has exported.`,
  unfinished: 'unfinished text',
  current: 'open now',
  unreadable: 'Cannot be read',
  name: 'Name',
  rename: 'Rename',
  saveFile: 'Save as a file',
  remove: 'Delete',
  removed: (name: string): string => `Deleted “${name}”.`,
  onlyHere: 'Not stored: its latest state will be lost when this tab closes',
  notKept: (isCurrent: boolean): string =>
    `${isCurrent ? 'This work' : 'Earlier work'} could not be saved, as this browser’s storage is full or blocked. It will be lost when this tab closes.`,
  makeRoom: 'Make room',
};

export type Words = typeof en;
