import { html, type TemplateResult } from 'lit/html.js';
import type { Mode } from '../engine';
import { problemOf } from '../engine/playground';
import type { App } from './feature';

/** A link to the article about a mode's problem, in the language in force. */
export const articleLink = ({ store }: App, mode: Mode, text: string): TemplateResult =>
  html`<a href="${problemOf(mode).id}${store.language === 'zh' ? '.zh' : ''}.html">${text}</a>`;
