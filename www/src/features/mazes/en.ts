export const en = {
  title: 'My mazes',
  about:
    'Your work is kept in this browser only, and Safari deletes it after a week without a visit. Export what matters.',
  none: 'Nothing yet. Whatever you draw, type, paste or generate is kept here, in this browser.',
  count: (count: number): string => `${count} mazes`,
  withCode: 'with code',
  withFigure: 'with a figure',
  exportAll: 'Export all',
  importAll: 'Import',
  notAnExport: (name: string): string => `${name} is not a file that mazewalk has exported.`,
  unfinished: 'unfinished text',
  current: 'on show',
  untitled: 'Untitled',
  unreadable: 'Cannot be read',
  name: 'Name',
  rename: 'Rename',
  saveFile: 'Save as a file',
  remove: 'Delete',
  removed: (name: string): string => `Deleted “${name}”.`,
  onlyHere: 'Not stored: its latest state goes when this tab closes',
  notKept: (isCurrent: boolean): string =>
    `${isCurrent ? 'This maze' : 'An earlier maze'} could not be kept, as this browser’s storage is full or blocked. It goes when this tab closes.`,
  makeRoom: 'Make room',
};

export type Words = typeof en;
