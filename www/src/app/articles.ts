import { html, type TemplateResult } from 'lit/html.js';
import type { App } from './feature';

/** A link to a problem's article in the current language. */
export const articleLink = ({ store }: App, problem: string, text: string): TemplateResult =>
  html`<a href="${problem}${store.language === 'zh' ? '.zh' : ''}.html">${text}</a>`;
