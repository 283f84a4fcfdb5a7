// Small widgets shared across the page.

import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import chevron from 'lucide-static/icons/chevron-down.svg';
import copy from 'lucide-static/icons/copy.svg';
import ellipsis from 'lucide-static/icons/ellipsis.svg';
import cross from 'lucide-static/icons/x.svg';
import { fieldValue } from '../figure/controls';
import type { AppWords } from './words';

/** Renders unescaped markup, so use it only for bundled icons and never for user input. */
export const icon = (markup: string): TemplateResult =>
  html`<span class="glyph" aria-hidden="true">${unsafeHTML(markup)}</span>`;

interface ButtonOptions {
  /** When the label is shown beside the icon. */
  label?: 'always' | 'wide' | 'never';
  id?: string;
  pressed?: boolean;
  disabled?: boolean;
}

export function button(name: string, glyph: string, action: () => void, options: ButtonOptions = {}): TemplateResult {
  const { label = 'wide', id, pressed, disabled } = options;
  return html`<button type="button" id=${id ?? nothing} class="label-${label}" aria-label=${name} title=${name} aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled} @click=${action}>${icon(glyph)}<span class="label">${name}</span></button>`;
}

export function select<Value extends string>(
  label: string,
  names: Partial<Record<Value, string>>,
  chosen: Value,
  onChange: (value: Value) => void,
): TemplateResult {
  const option = ([value, name]: [string, unknown]): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`;
  return html`<select aria-label=${label} title=${label} @change=${(event: Event) => onChange(fieldValue(event) as Value)}>
    ${Object.entries(names).map(option)}
  </select>`;
}

interface NumberField {
  label: string;
  value: number;
  range: [number, number];
  /** Called as soon as the typed value is an integer in the range. */
  onChange(value: number): void;
  onEnter(): void;
}

/** A number field that is not overwritten during typing, and shows the current value again on blur. */
export function numberField({ label, value, range, onChange, onEnter }: NumberField): TemplateResult {
  const type = (event: Event): void => {
    if ((event.target as HTMLInputElement).validity.valid) onChange(Number(fieldValue(event)));
  };
  const restore = (event: Event): void => {
    (event.target as HTMLInputElement).value = String(value);
  };
  const key = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' || event.key === 'Escape') onEnter();
  };
  return html`<input type="number" aria-label=${label} required min=${range[0]} max=${range[1]} .value=${String(value)}
    @input=${type} @blur=${restore} @keydown=${key}>`;
}

export function checkbox(label: unknown, checked: boolean, onChange: (checked: boolean) => void): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${() => onChange(!checked)}>${label}</label>`;
}

/** A menu's entry. `note` says more about it. */
export const menuItem = (title: string, action: () => void, note?: string): TemplateResult =>
  html`<button class="item" @click=${action}>${note ? html`<b>${title}</b><span class="hint">${note}</span>` : title}</button>`;

/** The menu of what a part of the page needs less often. */
export const moreMenu = (name: string, content: unknown, onPress?: (event: Event) => void): TemplateResult =>
  menu(name, ellipsis, content, { label: 'never', onPress });

export function menu(
  name: string,
  glyph: string,
  content: unknown,
  { label = 'wide', onPress }: Pick<ButtonOptions, 'label'> & { onPress?: ((event: Event) => void) | undefined } = {},
): TemplateResult {
  return html`<details class="menu">
    <summary class="label-${label}" aria-label=${name} title=${name} @click=${onPress}>${icon(glyph)}<span class="label">${name}${icon(chevron)}</span></summary>
    <div class="panel">${content}</div>
  </details>`;
}

/** A menu closes on Escape, on a click outside it, and on a click of one of its items. */
export function listenForMenus(): void {
  const closeUnless = (stays: (menu: Element) => boolean): void => {
    for (const menu of document.querySelectorAll<HTMLDetailsElement>('.menu[open]')) {
      if (stays(menu)) continue;
      if (menu.contains(document.activeElement)) menu.querySelector('summary')?.focus();
      menu.open = false;
    }
  };
  document.addEventListener('click', (event) => {
    const path = event.composedPath();
    closeUnless(
      (menu) => path.includes(menu) && !path.some((node) => node instanceof Element && node.matches('.item')),
    );
  });
  // The press that dismisses a menu must not draw as well.
  const blockCanvasPress = (event: Event): void => {
    if (document.querySelector('.menu[open]') && event.composedPath()[0] instanceof HTMLCanvasElement)
      event.stopPropagation();
  };
  document.addEventListener('pointerdown', blockCanvasPress, true);
  document.addEventListener('keydown', ({ key }) => closeUnless(() => key !== 'Escape'));
}

/** A button that copies the text of the element with this id, or selects it if the clipboard is unavailable. */
export function copyButton(words: AppWords, id: string, name = words.copy, label = words.copy): TemplateResult {
  const run = async (event: Event): Promise<void> => {
    const source = document.getElementById(id) as HTMLElement;
    const trigger = event.currentTarget as HTMLElement;
    const note = trigger.nextElementSibling as HTMLElement;
    try {
      await navigator.clipboard.writeText(
        source instanceof HTMLTextAreaElement ? source.value : (source.textContent ?? ''),
      );
      note.textContent = words.copied;
    } catch {
      if (source instanceof HTMLTextAreaElement) source.select();
      else getSelection()?.selectAllChildren(source);
      note.textContent = words.selected;
    }
    setTimeout(() => note.replaceChildren(), 2500);
  };
  return html`<span class="copy"><button type="button" aria-label=${name} @click=${run}>${icon(copy)}${label}</button><span class="hint" aria-live="polite"></span></span>`;
}

const showModal = (element?: Element): void =>
  queueMicrotask(() => (element as HTMLDialogElement | undefined)?.showModal());

export function closeDialog(): void {
  document.querySelector('dialog')?.close();
}

export function modal(words: AppWords, content: Dialog, onClose: () => void): TemplateResult {
  const title = content.title();
  return html`<dialog class=${content.isNarrow ? 'narrow' : nothing} aria-label=${title} ${ref(showModal)} @close=${onClose}>
    <div class="heading"><h2>${title}</h2>${button(words.close, cross, closeDialog, { label: 'never' })}</div>
    ${content.body()}
  </dialog>`;
}

/** A dialog's content, made when it opens and dropped when it closes. */
export interface Dialog {
  isNarrow?: boolean;
  title(): string;
  body(): TemplateResult;
  close?(): void;
}

export const isField = (target: EventTarget | undefined): target is HTMLElement =>
  target instanceof HTMLElement &&
  target.matches('textarea,[contenteditable] *,[contenteditable],input:not([type=range],[type=checkbox],[type=radio])');
