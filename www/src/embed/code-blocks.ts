// Turns marked code blocks into elements, for blogs that let no custom tag through.

import { OPTIONS, textOf } from './attributes';

const MARKED = 'pre.mazewalk,pre[lang=mazewalk],figure.mazewalk,.language-mazewalk,.lang-mazewalk,[data-lang=mazewalk]';
/** What highlighters wrap a block in, with its line numbers. */
const WRAPPER = 'figure.highlight,div.highlight,div.highlighter-rouge';

/** The options of a first line like `mazewalk k=2 editable`. A shell command that begins the same way has none. */
function optionsIn(line: string): string[][] | undefined {
  const [marker, ...words] = line.trim().split(/\s+/);
  const options = words.map((word) => word.replace(/["']/g, '').split('='));
  return marker === 'mazewalk' && options.every(([name = '']) => OPTIONS.includes(name)) ? options : undefined;
}

function upgrade(pre: HTMLElement): void {
  const isMarked = pre.closest(MARKED) ?? pre.querySelector(MARKED);
  if (!isMarked && !pre.textContent?.includes('mazewalk')) return;
  if (!pre.isConnected || pre.isContentEditable || pre.closest('maze-walk,.gutter,.rouge-gutter,.lntd:first-child'))
    return;
  const text = textOf(pre).replace(/^\s*\n/, '');
  const [first = ''] = text.split('\n', 1);
  const options = optionsIn(first);
  if (!options && !isMarked) return;
  const element = document.createElement('maze-walk');
  for (const [name = '', value = ''] of options ?? []) element.setAttribute(name, value);
  element.appendChild(document.createElement('pre')).textContent = options ? text.slice(first.length + 1) : text;
  const wrapper = pre.closest(WRAPPER);
  (wrapper && wrapper.querySelectorAll('pre').length <= 2 ? wrapper : pre).replaceWith(element);
}

function upgradeWithin(node: Node | null): void {
  const element = node instanceof Element ? node : node?.parentElement;
  const around = element?.closest('pre');
  for (const pre of around ? [around] : (element?.querySelectorAll('pre') ?? [])) upgrade(pre);
}

export function upgradeCodeBlocks(): void {
  // While the page is being parsed, a block may be only half there.
  if (document.readyState === 'loading') {
    document.addEventListener('DOMContentLoaded', upgradeCodeBlocks);
    return;
  }
  upgradeWithin(document.documentElement);
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) addedNodes.forEach(upgradeWithin);
  }).observe(document, { childList: true, subtree: true });
}
