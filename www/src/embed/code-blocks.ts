// Turns marked code blocks into elements, for blogs that strip custom tags.

import { textOf } from './attributes';
import { OPTIONS } from './options';

const MARKED = 'pre.mazewalk,pre[lang=mazewalk],figure.mazewalk,.language-mazewalk,.lang-mazewalk,[data-lang=mazewalk]';
/** The elements in which highlighters wrap a block and its line numbers. */
const WRAPPER = 'figure.highlight,div.highlight,div.highlighter-rouge';

/**
 * Matches a name and an optional value, which is plain or quoted. In quotes, a backslash escapes the next character.
 */
const OPTION = /([^\s=]+)(?:=(?:(["'])((?:\\.|.)*?)\2|(\S*)))?/g;

/**
 * Creates an element from a line like `mazewalk k=2 editable`. Returns undefined for a shell command that starts the
 * same way.
 */
function elementFor(line: string): HTMLElement | undefined {
  const [marker, ...options] = line.matchAll(OPTION);
  if (marker?.[0] !== 'mazewalk' || !options.every(([, name = '']) => OPTIONS.includes(name.toLowerCase()))) return;
  const element = document.createElement('maze-walk');
  for (const [, name = '', , quoted, plain = ''] of options)
    element.setAttribute(name, quoted?.replace(/\\(.)/g, '$1') ?? plain);
  return element;
}

function upgrade(block: HTMLElement): void {
  const isMarked = block.closest(MARKED) ?? block.querySelector(MARKED);
  if (!isMarked && !block.textContent?.includes('mazewalk')) return;
  if (
    !block.isConnected ||
    block.isContentEditable ||
    block.closest('maze-walk,.gutter,.rouge-gutter,.linenos,.lntd:first-child')
  )
    return;
  const text = textOf(block).replace(/^\s*\n/, '');
  // Inline code becomes a figure only if it has the `inline` option.
  if (!block.matches('pre')) {
    const inline = elementFor(text);
    if (inline?.hasAttribute('inline')) block.replaceWith(inline);
    return;
  }
  const [first = ''] = text.split('\n', 1);
  const optioned = elementFor(first);
  const element = optioned ?? (isMarked && elementFor('mazewalk'));
  if (!element) return;
  element.appendChild(document.createElement('pre')).textContent = optioned ? text.slice(first.length + 1) : text;
  // Jekyll has one wrapper inside another.
  const inner = block.closest(WRAPPER);
  const wrapper = inner?.parentElement?.closest(WRAPPER) ?? inner;
  (wrapper && wrapper.querySelectorAll('pre:not(pre *)').length <= 2 ? wrapper : block).replaceWith(element);
}

/** Merges a code block and the run link under it into one figure. Where scripts are banned, the two stay readable. */
function upgradeRun(link: HTMLAnchorElement): void {
  const paragraph = link.parentElement;
  const block = paragraph?.previousElementSibling;
  const code = block?.matches('pre') ? block : [...(block?.querySelectorAll('pre') ?? [])].pop();
  if (
    !code ||
    block?.querySelector('p') ||
    link.isContentEditable ||
    paragraph?.textContent?.trim() !== link.text.trim()
  )
    return;
  const element = document.createElement('maze-walk');
  element.setAttribute('maze', link.hash);
  element.appendChild(document.createElement('pre')).textContent = textOf(code);
  block?.remove();
  paragraph?.replaceWith(element);
}

export function upgradeCodeWithin(element: Element): void {
  element.querySelectorAll<HTMLAnchorElement>('a[href*="#r1."],a[href*="#r2."]').forEach(upgradeRun);
  const around = element.closest('pre') ?? element.closest('code');
  for (const block of around ? [around] : element.querySelectorAll<HTMLElement>('pre,code:not(pre *)')) upgrade(block);
}
