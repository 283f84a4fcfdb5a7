// Text and files from anywhere: pasted, dropped or opened.

import type { App } from '../../app/feature';
import { decodeRecord, isRecord, workOf } from '../../app/pieces/record';
import { readFile } from '../../app/read-file';
import { openLink } from '../../app/session';
import { closeDialog, isField } from '../../app/widgets';
import { SHOWN_CHARACTERS, withText } from '../../app/work';
import { tooLong } from '../../engine/playground';
import type { Words } from './en';

/** The fragment, if `text` is a playground's address or the line that `mazewalk stress` prints. */
const fragmentIn = (text: string): string | undefined =>
  /^(?:[^#\n]*#)?(v\d+\.[\w-]+|r\d+\.[\w.-]{20,})$/.exec(text.trim())?.[1];

function takeRecord(app: App<Words>, json: string): void {
  const record = decodeRecord(json);
  const work = typeof record === 'string' ? undefined : workOf(record.draft);
  if (work && typeof record !== 'string') app.store.begin(work, record.name);
  else app.store.tell({ text: () => app.words.fileFaults[record === 'newer' ? record : 'damaged'] });
}

/** Begins a piece with it. A text box holds only `\n`, and the state must match it. */
export function takeText(app: App<Words>, text: string, name?: string): void {
  const fragment = fragmentIn(text);
  if (fragment) openLink(app.store, fragment);
  else if (isRecord(text)) takeRecord(app, text);
  else if (!app.offer(text, name)) app.store.begin(withText(app.state, text.replace(/\r\n?/g, '\n')), name);
}

const HEAD_BYTES = 16;

export async function takeFile(app: App<Words>, file: File): Promise<void> {
  const unreadable = (error: unknown) => (error instanceof DOMException ? null : Promise.reject(error));
  const head = await file.slice(0, HEAD_BYTES).arrayBuffer().catch(unreadable);
  if (head && app.offerFile(file, new Uint8Array(head))) return;
  const text = await readFile(file).catch(unreadable);
  if (text === null) app.store.tell({ text: () => app.words.unreadable(file.name) });
  else if (text === undefined) app.store.tell({ text: () => app.words.tooLong(tooLong()) });
  else takeText(app, text, file.name);
}

/** A field takes text at its caret, as anywhere. The text box passes on what it could not hold or read. */
function isForField(target: EventTarget | undefined, text: string): boolean {
  if (!isField(target)) return false;
  return target.id !== 'input' || !(fragmentIn(text) || isRecord(text) || text.length > SHOWN_CHARACTERS);
}

export function listenForText(app: App<Words>): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData('text/plain');
    // A spreadsheet copies its cells both as text and as a picture. A copied picture may come with its address.
    const file = event.type === 'paste' && text && /[\t\n]/.test(text) ? undefined : data?.files[0];
    if (!file && (!text || event.defaultPrevented || isForField(event.composedPath()[0], text))) return;
    // Left to itself, the browser would leave the page for what was dropped.
    event.preventDefault();
    if (!file && document.querySelector('dialog[open]')) return;
    closeDialog();
    if (file) void takeFile(app, file);
    else takeText(app, text ?? '');
  };
  document.addEventListener('paste', (event) => take(event, event.clipboardData));
  document.addEventListener('drop', (event) => take(event, event.dataTransfer));
  document.addEventListener('dragover', (event) => event.preventDefault());
}
