// Routes and marks that an author draws on the preview. They are written as the attributes `paths` and `marks`.

import type { Cell } from '../../engine';
import { isSameCell } from '../../figure/gesture';
import type { MazeModel } from '../../figure/maze-model';
import type { Design } from './design';

export type SketchTool = 'none' | 'mark' | 'red' | 'blue' | 'green' | 'orange' | 'purple' | 'pink';

const DIRECTIONS: Record<string, [down: number, right: number]> = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };

const itemsOf = (list: string): string[] => list.split(';').filter((item) => item.trim());

function moved({ row, col }: Cell, letter: string): Cell {
  const [down, right] = DIRECTIONS[letter] ?? [0, 0];
  return { row: row + down, col: col + right };
}

function toggled(marks: string, { row, col }: Cell): string {
  const others = itemsOf(marks).filter((item) => item.split(':')[0]?.replace(/\s/g, '') !== `${row},${col}`);
  return (others.length < itemsOf(marks).length ? others : [...others, `${row},${col}`]).join(';');
}

/**
 * Extends the route of this colour toward a cell, as far as the walls allow. Going back along the route shortens it.
 */
function extended(paths: string, colour: SketchTool, to: Cell, { maze, explanation }: MazeModel): string {
  const items = itemsOf(paths);
  const index = items.findIndex((item) => item.trim().toLowerCase().startsWith(colour));
  if (index < 0) {
    const head = isSameCell(to, maze.start) ? colour : `${colour}@${to.row},${to.col}`;
    return explanation.isOpen(to) ? [...items, `${head}:`].join(';') : paths;
  }
  const [head = '', moves = ''] = (items[index] as string).split(':');
  const [row = maze.start.row, col = maze.start.col] = head.match(/\d+/g)?.map(Number) ?? [];
  const letters = [...moves.trim().toUpperCase()];
  const tipAfter = (count: number): Cell => letters.slice(0, count).reduce(moved, { row, col });
  const distance = (cell: Cell): number => Math.abs(cell.row - to.row) + Math.abs(cell.col - to.col);
  for (;;) {
    const tip = tipAfter(letters.length);
    const leadsOn = (letter: string): boolean =>
      distance(moved(tip, letter)) < distance(tip) && explanation.isOpen(moved(tip, letter));
    const letter = Object.keys(DIRECTIONS).find(leadsOn);
    if (!letter) return items.with(index, `${head}:${letters.join('')}`).join(';');
    if (letters.length && isSameCell(moved(tip, letter), tipAfter(letters.length - 1))) letters.pop();
    else letters.push(letter);
  }
}

/** While a pen is selected, a press on the preview's maze draws and does not reach the figure. */
export function listenToSketching(design: Design, model: MazeModel, pen: () => SketchTool): void {
  const [preview] = design.previews;
  let isDown = false;
  const listen = (event: PointerEvent): void => {
    const mazeCanvas = preview.figure?.mazeCanvas;
    const { choices } = design;
    const isPress = event.type === 'pointerdown';
    isDown = isPress ? event.composedPath()[0] === mazeCanvas?.canvas : isDown && event.buttons > 0;
    if (!mazeCanvas || !isDown || pen() === 'none') return;
    event.stopPropagation();
    const cell = mazeCanvas.cellAt(event);
    if (!isSameCell(cell, mazeCanvas.clamp(cell))) return;
    if (pen() === 'mark') {
      if (isPress) design.choose({ marks: toggled(choices.marks, cell) });
      return;
    }
    const paths = extended(choices.paths, pen(), cell, model);
    // Drawing the first route hides the answer's routes, which would be in the way.
    if (paths !== choices.paths) design.choose({ paths, showsRoutes: choices.showsRoutes && Boolean(choices.paths) });
  };
  for (const type of ['pointerdown', 'pointermove'] as const) preview.element.addEventListener(type, listen, true);
}
