// Exporting all saved work as one file, and importing such a file.

import { html, type TemplateResult } from 'lit/html.js';
import exportIcon from 'lucide-static/icons/download.svg';
import importIcon from 'lucide-static/icons/upload.svg';
import { download } from '../../app/download';
import type { App } from '../../app/feature';
import { readFile } from '../../app/read-file';
import { openSavedFile } from '../../app/saved/open-file';
import { isSavedFile } from '../../app/saved/record';
import { button, closeDialog } from '../../app/widgets';
import type { Words } from './en';

export class Backup {
  private report: (() => string) | undefined;

  constructor(private readonly app: App<Words>) {}

  template(hasWork: boolean): TemplateResult {
    const { words } = this.app;
    const pick = (): void => document.getElementById('import-file')?.click();
    return html`<div class="row wrap backup">
      ${button(words.exportAll, exportIcon, () => this.exportAll(), { label: 'always', disabled: !hasWork })}
      ${button(words.importAll, importIcon, pick, { label: 'always' })}
      <input id="import-file" type="file" hidden @change=${(event: Event) => this.importAll(event.target as HTMLInputElement)}>
      <p role="status">${this.report?.()}</p>
    </div>`;
  }

  private exportAll(): void {
    const { store } = this.app;
    store.save();
    // Swedish writes a date as ISO 8601 does, and unlike `toISOString` this gives the user's own day.
    const day = new Date().toLocaleDateString('sv');
    download(`mazewalk-${day}.json`, new Blob([store.library.exportAll()], { type: 'application/json' }));
    for (const { id, time } of store.library.unstoredItems) store.exported.set(id, time);
    store.notify();
  }

  private async importAll(picker: HTMLInputElement): Promise<void> {
    const { app } = this;
    const [file] = picker.files ?? [];
    if (!file) return;
    const found = await readFile(file);
    picker.value = '';
    if ('text' in found && isSavedFile(found.text)) this.report = openSavedFile(app.store, found.text);
    else if ('fault' in found && found.fault === 'no-reader') this.report = () => app.words.noReader;
    else this.report = () => app.words.notAnExport(file.name);
    // The file held one item, which has been opened.
    if (!this.report) closeDialog();
    app.store.notify();
  }
}
