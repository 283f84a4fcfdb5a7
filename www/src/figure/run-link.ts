import { decodeRecording, type LinkFault, linkKind } from '../engine';
import type { Recording } from './run';

/** Only a prefix is passed to the engine, because the text may be a very large maze. */
export const isRunLink = (text: string): boolean => linkKind(text.slice(0, 100)) === 'recording';

export function readRunLink(fragment: string): Recording | LinkFault {
  const decoded = decodeRecording(fragment.trim());
  if ('fault' in decoded) return decoded.fault;
  try {
    const recording: Recording = JSON.parse(decoded.json);
    const { source, maze, tables, ghost, steps } = recording;
    const isValid =
      [source, maze].every((text) => typeof text === 'string') &&
      tables.length < 2 &&
      [ghost, ...steps.map((step) => step[1])].every(Array.isArray);
    return isValid ? recording : 'damaged';
  } catch {
    return 'damaged';
  }
}
