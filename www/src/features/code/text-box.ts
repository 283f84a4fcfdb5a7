// A text box for a text that is part of the saved work.

import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { onUndoKeys } from '../../app/shortcuts';
import type { Store } from '../../app/store';
import type { EditKind } from './editing';

interface TextBox {
  id: string;
  value: string;
  hint: string;
  onEdit(text: string, change: EditKind): void;
  /** Called on Ctrl+Enter. */
  onSubmit(): void;
}

/** Whether the edit under way replaces all of its text box. */
let isReplacing = false;

export function textBox(store: Store, { id, value, hint, onEdit, onSubmit }: TextBox): TemplateResult {
  const onBeforeInput = ({ target }: InputEvent): void => {
    const { value: text, selectionStart, selectionEnd } = target as HTMLTextAreaElement;
    isReplacing = !(text.slice(0, selectionStart) + text.slice(selectionEnd)).trim();
  };
  const onInput = ({ target, inputType = '' }: InputEvent): void => {
    const change = inputType.startsWith('delete') ? 'deletion' : 'other';
    onEdit((target as HTMLTextAreaElement).value, isReplacing ? 'replacement' : change);
    // One insertion of several lines is reported several times.
    isReplacing = false;
  };
  const onKey = (event: KeyboardEvent): void => {
    onUndoKeys(event, (direction) => store.stepHistory(direction));
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) onSubmit();
  };
  // LeetCode's arguments are one long line, while a grid's rows must stay aligned.
  const isOneLine = !value.trim().includes('\n');
  return html`<textarea id=${id} wrap=${isOneLine ? 'soft' : 'off'} spellcheck="false" autocapitalize="off" placeholder=${hint} .value=${live(value)}
    @beforeinput=${onBeforeInput} @input=${onInput} @keydown=${onKey}></textarea>`;
}
