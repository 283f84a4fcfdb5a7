import { decodeRecording, type LinkFault, linkKind, type Recording } from '../engine';

/** Only a prefix is passed to the engine, because the text may be a very large maze. */
export const isRunLink = (text: string): boolean => linkKind(text.slice(0, 100)) === 'recording';

export const readRunLink = (fragment: string): Recording | LinkFault => decodeRecording(fragment.trim());
