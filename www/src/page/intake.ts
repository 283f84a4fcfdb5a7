// Text from anywhere: pasted, dropped or opened.

import { say } from '../words';
import { readFile } from './files';
import { decodeRecord, isRecord, workOf } from './pieces/record';
import { openLink } from './session';
import { SHOWN_CHARACTERS, withText } from './state';
import type { Store } from './store';
import { closeDialog } from './widgets';

/** The fragment, if `text` is a playground's address or the line that `mazewalk stress` prints. */
const fragmentIn = (text: string): string | undefined => /^(?:[^#\n]*#)?(v\d+\.[\w-]+)$/.exec(text.trim())?.[1];

function takeRecord(store: Store, json: string): void {
  const record = decodeRecord(json);
  const work = typeof record === 'string' ? undefined : workOf(record.draft);
  if (work && typeof record !== 'string') store.begin(work, record.name);
  else store.tell({ text: (words) => words.pieces.fileFaults[record === 'newer' ? record : 'damaged'] });
}

/** Begins a piece with it. A text box holds only `\n`, and the state must match it. */
export function takeText(store: Store, text: string, name?: string): void {
  const fragment = fragmentIn(text);
  if (fragment) openLink(store, fragment);
  else if (isRecord(text)) takeRecord(store, text);
  else store.begin(withText(store.state, text.replace(/\r\n?/g, '\n')), name);
}

export async function takeFile(store: Store, file: File): Promise<void> {
  try {
    const text = await readFile(file);
    if (text === undefined) store.tell({ text: (words) => say(words.element.causes, { kind: 'text-too-long' }) });
    else takeText(store, text, file.name);
  } catch {
    store.tell({ text: (words) => words.unreadable(file.name) });
  }
}

export const isField = (target: EventTarget | undefined): target is HTMLElement =>
  target instanceof HTMLElement && target.matches('textarea,input:not([type=range],[type=checkbox])');

/** A field takes text at its caret, as anywhere. The text box passes on what it could not hold or read. */
function isForField(target: EventTarget | undefined, text: string): boolean {
  if (!isField(target)) return false;
  return target.id !== 'input' || !(fragmentIn(text) || isRecord(text) || text.length > SHOWN_CHARACTERS);
}

export function listenForText(store: Store): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData('text/plain');
    // A spreadsheet copies its cells both as text and as a picture.
    const file = event.type === 'paste' && text ? undefined : data?.files[0];
    if (!file && (!text || isForField(event.composedPath()[0], text))) return;
    // Left to itself, the browser would leave the page for what was dropped.
    event.preventDefault();
    if (!file && document.querySelector('dialog[open]')) return;
    closeDialog();
    if (file) void takeFile(store, file);
    else takeText(store, text ?? '');
  };
  document.addEventListener('paste', (event) => take(event, event.clipboardData));
  document.addEventListener('drop', (event) => take(event, event.dataTransfer));
  document.addEventListener('dragover', (event) => event.preventDefault());
}
