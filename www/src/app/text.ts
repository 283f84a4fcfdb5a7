// The work as text, regenerated only when its mazes change.

import type { Maze } from '../engine';
import { write } from '../engine/playground';
import { memo } from './memo';
import { cellsIn, MAX_SHOWN_CHARACTERS, type Work } from './work';

const written = memo((mazes: Maze[], writing: string): string | undefined => {
  const text = cellsIn(mazes) <= MAX_SHOWN_CHARACTERS ? write(mazes, writing) : undefined;
  return text && text.length <= MAX_SHOWN_CHARACTERS ? text : undefined;
});

/**
 * The text for the text box, unless it is too long. Typed text has a higher limit, because a refused text must be
 * repaired there.
 */
export function shownText({ typed, mazes, writing }: Work): string | undefined {
  if (!typed) return written(mazes, writing);
  return typed.text !== undefined && typed.text.length <= 20 * MAX_SHOWN_CHARACTERS ? typed.text : undefined;
}

export const fullText = ({ typed, mazes, writing }: Work): string => typed?.text ?? write(mazes, writing);
