// article.js: an article shares its theme and its language with the playground.

import { readStorage, writeStorage } from '../app/storage';
import { languageOf } from '../words/phrases';

const root = document.documentElement;
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
let chosen: string | undefined;

function style(): void {
  root.dataset.theme = readStorage('theme') ?? chosen ?? (prefersDark.matches ? 'dark' : 'light');
  document.getElementById('theme')?.setAttribute('aria-pressed', String(root.dataset.theme === 'dark'));
}

style();
prefersDark.addEventListener('change', style);
// `pageshow` also fires when Back restores the page from the browser's cache.
addEventListener('pageshow', () => {
  writeStorage('language', languageOf(root.lang));
  style();
});
addEventListener('click', ({ target }) => {
  if ((target as Element).id !== 'theme') return;
  chosen = root.dataset.theme === 'dark' ? 'light' : 'dark';
  writeStorage('theme', chosen);
  style();
});
