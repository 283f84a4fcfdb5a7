// Text from anywhere: typed, pasted, dropped or opened.

import { decodeLink, read } from '../engine';
import { say } from '../words';
import { readFile } from './files';
import { fromLink, isJudge, refusalOf, SHOWN_CHARACTERS, withText } from './state';
import type { Store } from './store';

/** The fragment, if `text` is a playground's address or the line that `mazewalk stress` prints. */
const fragmentIn = (text: string): string | undefined => /^(?:[^#\n]*#)?(v\d+\.[\w-]+)$/.exec(text.trim())?.[1];

function takeLink(store: Store, fragment: string): void {
  const link = decodeLink(fragment);
  if (typeof link === 'string') store.tell({ text: (words) => words.element.linkFaults[link] });
  else store.visit(fromLink(link));
}

/** A text box holds only `\n`, and the state must match it. */
export function takeText(store: Store, text: string): void {
  const state = withText(store.state, text.replace(/\r\n?/g, '\n'));
  store.commit(refusalOf(state) ? state : { ...state, index: 0 });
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
    const fragment = text && fragmentIn(text);
    const isForField = isField(target) && (target.id !== 'input' || !(fragment || isWholeInput(text ?? '')));
    if (!file && (!text || isForField)) return;
    // Left to itself, the browser would leave the page for what was dropped.
    event.preventDefault();
    if (document.querySelector('dialog[open]')) return;
    if (file) void takeFile(store, file);
    else if (fragment) takeLink(store, fragment);
    else takeText(store, text ?? '');
  };
  document.addEventListener('paste', (event) => take(event, event.clipboardData));
  document.addEventListener('drop', (event) => take(event, event.dataTransfer));
  document.addEventListener('dragover', (event) => event.preventDefault());
}
