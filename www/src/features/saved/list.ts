// "My work": the list of saved items, and the warning when one could not be stored.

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
import { once } from '../../engine/values';
import { fieldValue } from '../../figure/controls';
import { detectLanguage, LANGUAGE_NAMES } from '../../runner/languages';
import { Backup } from './backup';
import type { Words } from './en';
import { inputPreview, thumbnail } from './thumbnail';

/** Rows are added this many at a time, with a paint between, because each opens its item to draw a thumbnail. */
const BATCH_SIZE = 30;
const BATCH_PAUSE_MS = 20;

/** The details that the list shows for a record. */
interface ItemSummary {
  picture(): HTMLElement;
  /** The name of its program's language, if it has one. */
  language: string | undefined;
  /** Undefined for a problem outside the catalog. */
  judge: string | undefined;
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

/** Formats are kept, because making one is slower than all the rest of a row. */
const timeFormats = new Map<string, Intl.DateTimeFormat>();

function formatTime(time: Date, language: string): string {
  const year = time.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const key = `${language} ${year}`;
  const options = { year, month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
  const format = timeFormats.get(key) ?? new Intl.DateTimeFormat(language === 'zh' ? 'zh' : undefined, options);
  timeFormats.set(key, format);
  return format.format(time);
}

export class SavedWorkDialog implements Dialog {
  readonly isNarrow = true;
  private query = '';
  private renaming: string | undefined;
  /** Deleted items keep their rows until the dialog closes, so that they can be restored. */
  private readonly deleted = new Map<string, ListedItem>();
  private readonly summaries = new Map<string, ItemSummary | undefined>();
  private readonly entries = memo((_revision: number) => this.app.store.library.list());

  private readonly backup: Backup;
  private shownCount = BATCH_SIZE;
  private nextBatch: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly app: App<Words>) {
    this.backup = new Backup(app);
    app.store.save();
  }

  title(): string {
    return this.app.words.title;
  }

  close(): void {
    clearTimeout(this.nextBatch);
  }

  private readonly addBatch = (): void => {
    this.nextBatch = undefined;
    this.shownCount += BATCH_SIZE;
    this.app.store.notify();
  };

  body(): TemplateResult {
    const { words } = this.app;
    const { library } = this.app.store;
    const listed = this.entries(library.revision);
    const deletedEntries = [...this.deleted.values()].filter(({ id }) => !listed.some((entry) => entry.id === id));
    const found = [...listed, ...deletedEntries].filter((entry) => this.matches(entry));
    const entries = found.sort((one, other) => other.time - one.time || one.id.localeCompare(other.id));
    const row = (entry: ListedItem): TemplateResult =>
      deletedEntries.includes(entry) ? this.deletedRow(entry) : this.row(entry);
    if (entries.length > this.shownCount) this.nextBatch ??= setTimeout(this.addBatch, BATCH_PAUSE_MS);
    return html`<p class="hint">${listed.length || deletedEntries.length ? words.about : words.none}</p>
      ${listed.length > 1 || this.query ? html`<input id="search" type="search" aria-label=${words.search} placeholder=${words.search} @input=${this.search}>` : ''}
      ${this.query.trim() && !entries.length ? html`<p role="status">${words.noMatch}</p>` : ''}
      <ul id="drafts">${repeat(entries.slice(0, this.shownCount), ({ id }) => id, row)}</ul>
      ${this.backup.template(listed.length > 0)}`;
  }

  private readonly search = (event: Event): void => {
    this.query = fieldValue(event);
    this.shownCount = BATCH_SIZE;
    this.app.store.notify();
  };

  /** Whether every word of the query is in an item's name, description, code or text. */
  private matches(entry: ListedItem): boolean {
    if (!this.query.trim()) return true;
    const { code, text, sample } = entry.draft;
    const all = [this.nameOf(entry), ...this.factsOf(entry), code, text, sample?.input].join(' ').toLowerCase();
    return this.query
      .toLowerCase()
      .split(/\s+/)
      .every((word) => all.includes(word));
  }

  private factsOf(entry: ListedItem): string[] {
    const { words } = this.app;
    const summary = this.summary(entry);
    const facts = [
      entry.name && summary?.language && words.program(summary.language),
      summary && (summary.judge ?? words.anyProblem),
      summary?.judge && words.size(summary.rows, summary.cols),
      summary && summary.count > 1 && words.count(summary.count),
      hasOwnFigure(entry) && words.withFigure,
      summary?.isUnfinished && words.unfinished,
    ];
    return facts.filter((fact) => typeof fact === 'string');
  }

  private summary({ id, time, draft }: ListedItem): ItemSummary | undefined {
    const key = `${id} ${time}`;
    const work = this.summaries.has(key) ? undefined : workOf(draft);
    if (work) {
      const { rows, cols } = currentMaze(work).grid;
      const picture = once(() => (work.sample ? inputPreview(work.sample.input) : thumbnail(work, this.app.isDark)));
      const language = work.code && LANGUAGE_NAMES[work.code.language ?? detectLanguage(work.code.text)];
      const judge = work.sample ? undefined : problemOf(work.view).judge;
      const count = work.mazes.length;
      this.summaries.set(key, { picture, language, judge, rows, cols, count, isUnfinished: isUnfinished(work) });
    }
    return this.summaries.get(key);
  }

  private nameOf(entry: ListedItem): string {
    const { words } = this.app;
    const summary = this.summary(entry);
    if (entry.name || !summary) return entry.name ?? words.unreadable;
    return summary.language ? words.program(summary.language) : summary.judge ? words.maze : words.input;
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
    const facts = [...this.factsOf(entry), isCurrent && words.current];
    const opener = html`<button data-draft=${id} aria-current=${isCurrent} ?disabled=${!summary} @click=${open}>
      ${summary?.picture()}
      <span>
        <b>${name}</b>
        <span class="hint">${facts.filter(Boolean).map((fact) => html`<span class="fact">${fact}</span> `)}</span>
        <time class="hint" datetime=${time.toISOString()}>${formatTime(time, language)}</time>
        ${entry.isStored ? '' : html`<span class="warning">${words.onlyHere}</span>`}
      </span>
    </button>`;
    return html`<li data-id=${id}>
      ${id === this.renaming ? html`<div class="naming">${summary?.picture()}${this.nameField(entry)}</div>` : opener}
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
