// "My mazes": the list of saved items, and the warning when one could not be stored.

import { repeat } from 'lit/directives/repeat.js';
import { html, type TemplateResult } from 'lit/html.js';
import save from 'lucide-static/icons/download.svg';
import pencil from 'lucide-static/icons/pencil.svg';
import bin from 'lucide-static/icons/trash-2.svg';
import { download } from '../../app/download';
import type { App } from '../../app/feature';
import { memo } from '../../app/memo';
import type { ListedItem } from '../../app/saved/library';
import { encodeRecord, hasOwnFigure, isSameStoredWork, workOf } from '../../app/saved/record';
import { button, closeDialog, type Dialog } from '../../app/widgets';
import { currentMaze, isUnfinished } from '../../app/work';
import { problemOf } from '../../engine/playground';
import { fieldValue } from '../../figure/controls';
import { Backup } from './backup';
import type { Words } from './en';
import { thumbnail } from './thumbnail';

/** The details that the list shows for a record. */
interface ItemSummary {
  picture: HTMLCanvasElement;
  judge: string;
  rows: number;
  cols: number;
  count: number;
  isUnfinished: boolean;
}

function saveFile(app: App<Words>, id: string): void {
  app.store.save();
  const entry = app.store.library.entry(id);
  if (!entry) return;
  const name = entry.name?.replace(/[^\p{L}\p{N} _-]+/gu, '-').slice(0, 80) ?? 'maze';
  download(`${name}.mazewalk.json`, new Blob([encodeRecord(entry)], { type: 'application/json' }));
  app.store.exported.set(id, entry.time);
  app.store.notify();
}

function timeFormat(time: Date): Intl.DateTimeFormatOptions {
  const year = time.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return { year, month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' };
}

export class SavedWorkDialog implements Dialog {
  readonly isNarrow = true;
  private renaming: string | undefined;
  /** Deleted items keep their rows until the dialog closes, so that they can be restored. */
  private readonly deleted = new Map<string, ListedItem>();
  private readonly summaries = new Map<string, ItemSummary | undefined>();
  private readonly entries = memo((_revision: number) => this.app.store.library.list());

  private readonly backup: Backup;

  constructor(private readonly app: App<Words>) {
    this.backup = new Backup(app);
    app.store.save();
  }

  title(): string {
    return this.app.words.title;
  }

  body(): TemplateResult {
    const { words } = this.app;
    const { library } = this.app.store;
    const listed = this.entries(library.revision);
    const deletedEntries = [...this.deleted.values()].filter(({ id }) => !listed.some((entry) => entry.id === id));
    const entries = [...listed, ...deletedEntries].sort(
      (one, other) => other.time - one.time || one.id.localeCompare(other.id),
    );
    const row = (entry: ListedItem): TemplateResult =>
      deletedEntries.includes(entry) ? this.deletedRow(entry) : this.row(entry);
    return html`<p class="hint">${entries.length ? words.about : words.none}</p>
      <ul id="drafts">${repeat(entries, ({ id }) => id, row)}</ul>
      ${this.backup.template(listed.length > 0)}`;
  }

  private summary({ id, time, draft }: ListedItem): ItemSummary | undefined {
    const key = `${id} ${time}`;
    const work = this.summaries.has(key) ? undefined : workOf(draft);
    if (work) {
      const { rows, cols } = currentMaze(work).grid;
      const picture = thumbnail(work, this.app.isDark);
      const { judge } = problemOf(work.view);
      const count = work.mazes.length;
      this.summaries.set(key, { picture, judge, rows, cols, count, isUnfinished: isUnfinished(work) });
    }
    return this.summaries.get(key);
  }

  private nameOf(entry: ListedItem): string {
    const { words } = this.app;
    const summary = this.summary(entry);
    return entry.name ?? (summary ? words.untitled : words.unreadable);
  }

  /** Applies a change that removes the control that was used, and focuses `next` in the same row. */
  private change(id: string, update: () => void, next?: string): void {
    update();
    this.app.store.notify();
    queueMicrotask(() => {
      const control = next && document.querySelector<HTMLElement>(`#drafts [data-id="${CSS.escape(id)}"] ${next}`);
      if (control) control.focus();
      if (control instanceof HTMLInputElement) control.select();
    });
  }

  private row(entry: ListedItem): TemplateResult {
    const { app } = this;
    const { words } = app;
    const { library, language } = app.store;
    const { id } = entry;
    const summary = this.summary(entry);
    const name = this.nameOf(entry);
    const isCurrent =
      id === app.state.item.id && (!entry.isStored || isSameStoredWork(entry.draft, app.state.item.lastSynced));
    const open = ({ detail }: MouseEvent): void => {
      // The second click of a double click on Undo must not open the item.
      if (detail > 1) return;
      app.store.reopen(id);
      closeDialog();
      app.figure.focus();
    };
    const remove = (): void => {
      this.deleted.set(id, entry);
      library.remove(id);
    };
    const time = new Date(entry.time);
    const facts = [
      summary?.judge,
      summary && words.size(summary.rows, summary.cols),
      summary && summary.count > 1 && words.count(summary.count),
      entry.draft.code !== undefined && words.withCode,
      hasOwnFigure(entry) && words.withFigure,
      summary?.isUnfinished && words.unfinished,
      isCurrent && words.current,
    ];
    const opener = html`<button data-draft=${id} aria-current=${isCurrent} ?disabled=${!summary} @click=${open}>
      ${summary?.picture}
      <span>
        <b>${name}</b>
        <span class="hint">${facts.filter(Boolean).map((fact) => html`<span class="fact">${fact}</span> `)}</span>
        <time class="hint" datetime=${time.toISOString()}>${time.toLocaleString(language === 'zh' ? 'zh' : undefined, timeFormat(time))}</time>
        ${entry.isStored ? '' : html`<span class="warning">${words.onlyHere}</span>`}
      </span>
    </button>`;
    return html`<li data-id=${id}>
      ${id === this.renaming ? html`<div class="naming">${summary?.picture}${this.nameField(entry)}</div>` : opener}
      <div class="row">
        ${button(words.rename, pencil, () => this.change(id, () => (this.renaming = id), 'input'), { label: 'never' })}
        ${button(words.saveFile, save, () => saveFile(app, id), { label: 'never' })}
        ${button(words.remove, bin, () => this.change(id, remove, 'button'), { label: 'never' })}
      </div>
    </li>`;
  }

  private nameField({ id, name }: ListedItem): TemplateResult {
    const finish = (event: Event, isKept: boolean, next?: string): void => {
      if (this.renaming !== id) return;
      this.change(id, () => (this.renaming = undefined), next);
      if (isKept) this.app.store.annotate(id, { name: fieldValue(event).trim() || undefined });
    };
    const key = (event: KeyboardEvent): void => {
      if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
      event.preventDefault();
      finish(event, event.key === 'Enter', 'button');
    };
    return html`<input aria-label=${this.app.words.name} maxlength="80" .value=${name ?? ''}
      @keydown=${key} @blur=${(event: Event) => finish(event, true)}>`;
  }

  private deletedRow(entry: ListedItem): TemplateResult {
    const { words } = this.app;
    const { library } = this.app.store;
    const restore = (): void => this.change(entry.id, () => library.put(entry.id, entry, 0), 'button');
    const undoByKey = (event: KeyboardEvent): void => {
      if ((event.ctrlKey || event.metaKey) && event.key === 'z') restore();
    };
    return html`<li class="deleted" data-id=${entry.id}>
      <button @click=${restore} @keydown=${undoByKey}>${words.undo}</button>
      <p role="status">${words.removed(this.nameOf(entry))}</p>
    </li>`;
  }
}

/** A warning that is shown while some work is neither stored nor exported. */
export function storageWarning(app: App<Words>): TemplateResult | undefined {
  const { words, state } = app;
  const entries = app.store.unexported;
  const entry = entries.find(({ id }) => id === state.item.id) ?? entries[0];
  if (!entry) return undefined;
  return html`<div class="notice urgent">
    <p role="alert">${words.notKept(entry.id === state.item.id)}</p>
    <div class="row wrap">
      <button @click=${() => saveFile(app, entry.id)}>${words.saveFile}</button>
      <button @click=${() => app.open(new SavedWorkDialog(app))}>${words.makeRoom}</button>
    </div>
  </div>`;
}
