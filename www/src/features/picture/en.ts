import type { WithMessage } from '../../engine';
import type { PictureFault } from '../../engine/picture';
import { sentence } from '../../words';

export const en = {
  title: 'A maze from a picture',
  fault: ({ english }: WithMessage<PictureFault>): string => sentence(english),
  neitherTextNorPicture: (name: string): string => `${name} is neither text nor a PNG, JPEG, GIF or WebP picture.`,
  crop: 'Crop',
  swap: 'Swap dark and light',
  zoom: 'Zoom',
  rows: 'Rows',
  cols: 'Columns',
  beginAgain: 'Undo all changes',
  gaveUp: 'This picture took more time or memory than the browser has for it. Try a smaller copy.',
  looking: 'Looking for a maze…',
  found: (rows: number, cols: number): string => `${rows} × ${cols} cells, with the walls in blue.`,
  unsure: (count: number): string => (count === 1 ? '1 cell is doubtful.' : `${count} cells are doubtful.`),
  showNext: 'Go to the next',
  flipHint: 'Tap a cell to switch it between wall and floor.',
  cropHint: 'Drag a frame around the maze, or move a corner.',
  sheet: 'The picture and its grid. Arrow keys choose a cell, and Enter switches it between wall and floor.',
  corner: (across: 'left' | 'right', down: 'top' | 'bottom'): string =>
    `The crop’s ${down} ${across} corner. Arrow keys move it.`,
  cell: (row: number, col: number, isWall: boolean, isUnsure: boolean): string =>
    `Row ${row}, column ${col}: ${isWall ? 'wall' : 'floor'}${isUnsure ? ', doubtful' : ''}`,
  cancel: 'Cancel',
  take: 'Use this maze',
};

export type Words = typeof en;
