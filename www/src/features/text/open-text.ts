// Text and files from anywhere: pasted, dropped or opened.

import type { App } from '../../app/feature';
import { readFile } from '../../app/read-file';
import { withLineFeeds } from '../../app/run-link';
import { openSavedFile } from '../../app/saved/open-file';
import { isSavedFile } from '../../app/saved/record';
import { openLink } from '../../app/session';
import { closeDialog, isField } from '../../app/widgets';
import { MAX_SHOWN_CHARACTERS, withText } from '../../app/work';
import { linkKind } from '../../engine';
import { tooLong } from '../../engine/playground';
import type { Words } from './en';

/** The fragment, if `text` is one line with a playground's address, or the line that `mazewalk stress` prints. */
function fragmentIn(text: string): string | undefined {
  const line = text.trim();
  const [, linked] = /^[^#\n]*#([rv]\d+\.[\w-].*)$/.exec(line) ?? /^([rv]\d+\.[\w-]\S*)$/.exec(line) ?? [];
  return linked && linkKind(linked) ? linked : undefined;
}

function importSavedFile({ store }: App, json: string): void {
  const text = openSavedFile(store, json);
  if (text) store.showNotice({ text });
}

/** Opens text as a new item. */
export function openText(app: App<Words>, text: string, name?: string): void {
  const fragment = fragmentIn(text);
  if (fragment) openLink(app.store, fragment);
  else if (isSavedFile(text)) importSavedFile(app, text);
  else if (!app.offer(text, name)) app.store.createItem(withText(app.state, withLineFeeds(text)), { name });
}

const HEAD_BYTES = 16;

export async function openFile(app: App<Words>, file: File): Promise<void> {
  // A file that cannot be read fails again below, where it is reported.
  const head = await file
    .slice(0, HEAD_BYTES)
    .arrayBuffer()
    .catch(() => undefined);
  if (head && app.offerFile(file, new Uint8Array(head))) return;
  const found = await readFile(file);
  if ('text' in found) return openText(app, found.text, file.name);
  const messages = {
    'too-long': () => app.words.tooLong(tooLong()),
    'no-reader': () => app.words.noReader,
    unreadable: () => app.words.unreadable(file.name),
  };
  app.store.showNotice({ text: messages[found.fault] });
}

/**
 * Whether a field should receive the text at its caret. The text box does not get links, saved files or oversized text.
 */
function isForField(target: EventTarget | undefined, text: string): boolean {
  if (!isField(target)) return false;
  return target.id !== 'input' || !(fragmentIn(text) || isSavedFile(text) || text.length > MAX_SHOWN_CHARACTERS);
}

export function listenForText(app: App<Words>): void {
  const handleTransfer = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData('text/plain');
    // A spreadsheet copies its cells both as text and as a picture. A copied picture may come with its address.
    const file = event.type === 'paste' && text && /[\t\n]/.test(text) ? undefined : data?.files[0];
    if (!file && (!text || event.defaultPrevented || isForField(event.composedPath()[0], text))) return;
    // By default the browser would navigate to what was dropped.
    event.preventDefault();
    if (!file && document.querySelector('dialog[open]')) return;
    closeDialog();
    if (file) void openFile(app, file);
    else openText(app, text ?? '');
  };
  document.addEventListener('paste', (event) => handleTransfer(event, event.clipboardData));
  document.addEventListener('drop', (event) => handleTransfer(event, event.dataTransfer));
  document.addEventListener('dragover', (event) => event.preventDefault());
}
