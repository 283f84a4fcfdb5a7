// Text from anywhere: typed, pasted, dropped or opened.

import { read } from '../engine';
import { say } from '../words';
import { readFile } from './files';
import { isJudge, SHOWN_CHARACTERS, withText } from './state';
import type { Store } from './store';

/** A text box holds only `\n`, and the state must match it. */
export function takeText(store: Store, text: string): void {
  store.commit(withText(store.state, text.replace(/\r\n?/g, '\n')));
}

export async function takeFile(store: Store, file: File): Promise<void> {
  try {
    const text = await readFile(file);
    if (text === undefined) store.tell({ text: (words) => say(words.element.causes, { kind: 'text-too-long' }) });
    else takeText(store, text);
  } catch {
    store.tell({ text: (words) => words.unreadable(file.name) });
  }
}

/** A judge's whole input, pasted into the box, is meant to replace what is there. */
function isWholeInput(text: string): boolean {
  const found = text.length <= SHOWN_CHARACTERS ? read(text) : undefined;
  return !found || ('form' in found && isJudge(found.form) && !found.warnings.some(({ kind }) => kind === 'no-count'));
}

export const isField = (target: EventTarget | undefined): target is HTMLElement =>
  target instanceof HTMLElement && target.matches('textarea,input:not([type=range],[type=checkbox])');

export function listenForText(store: Store): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const [target] = event.composedPath();
    const text = data?.getData('text/plain');
    // A spreadsheet copies its cells both as text and as a picture.
    const file = event.type === 'paste' && text ? undefined : data?.files[0];
    const isForField = isField(target) && (target.id !== 'input' || !isWholeInput(text ?? ''));
    if (!file && (!text || isForField || document.querySelector('dialog[open]'))) return;
    event.preventDefault();
    if (file) void takeFile(store, file);
    else takeText(store, text ?? '');
  };
  document.addEventListener('paste', (event) => take(event, event.clipboardData));
  document.addEventListener('drop', (event) => take(event, event.dataTransfer));
  document.addEventListener('dragover', (event) => event.preventDefault());
}
