// The work as text, written again only when its mazes change.

import type { Maze } from '../engine';
import { write } from '../engine/playground';
import { memo } from './memo';
import { cellsIn, SHOWN_CHARACTERS, type Work } from './work';

const written = memo((mazes: Maze[], writing: string): string | undefined => {
  const text = cellsIn(mazes) <= SHOWN_CHARACTERS ? write(mazes, writing) : undefined;
  return text && text.length <= SHOWN_CHARACTERS ? text : undefined;
});

/** The text box's text, unless it is too long to show. A refused text gets more room, as it must be mended there. */
export function shownText({ typed, mazes, writing }: Work): string | undefined {
  if (!typed) return written(mazes, writing);
  return typed.text !== undefined && typed.text.length <= 20 * SHOWN_CHARACTERS ? typed.text : undefined;
}

export const wholeText = ({ typed, mazes, writing }: Work): string => typed?.text ?? write(mazes, writing);
