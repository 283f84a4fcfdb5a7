// The snippet that works on each kind of site. docs/embedding.md gives the reasons.

import type { Addresses } from './address';
import type { FigureOptions, FigureSource } from './source';

/** What a site lets a post have. */
export type Host = 'scripts' | 'iframes' | 'images';
export type PostForm = 'html' | 'markdown';

export const FORMS: Record<PostForm, string> = { html: 'HTML', markdown: 'Markdown' };

export interface Post extends Addresses {
  sources: [FigureSource, ...FigureSource[]];
  /** The first figure, as a link's fragment. */
  fragment: string;
  alt: string;
  /** The language and theme are passed to an iframe, because it cannot see the surrounding page. */
  language: string;
  theme: string;
  /** An iframe's height in CSS pixels. */
  height: number;
}

/** Braces are escaped too, because blog templates interpret `{{` and `{%`. */
const escapeHtml = (text: string): string => text.replace(/[&<>"{]/g, (character) => `&#${character.charCodeAt(0)};`);

const written = (options: FigureOptions, quote: (value: string) => string): string =>
  [...options].map(([name, value]) => (value === undefined ? ` ${name}` : ` ${name}=${quote(value)}`)).join('');

const attributes = (options: FigureOptions): string => written(options, (value) => `"${escapeHtml(value)}"`);

const optionLine = (options: FigureOptions): string =>
  `mazewalk${written(options, (value) => (/^[\w,:;@-]+$/.test(value) ? value : `"${value.replace(/["\\]|(?<=\{)[{%#]/g, '\\$&')}"`))}`;

/** A figure in a sentence has its maze on the same line. */
const onOneLine = ({ text, options }: FigureSource): FigureOptions =>
  text ? new Map([...options, ['maze', text.trim().replaceAll('\n', ' ')]]) : options;

function element(source: FigureSource): string {
  const { text, options } = source;
  if (options.has('inline') || !text) return `<maze-walk${attributes(onOneLine(source))}></maze-walk>\n`;
  return `<maze-walk${attributes(options)}>\n<pre>\n${text}</pre>\n</maze-walk>\n`;
}

function markdown(source: FigureSource): string {
  if (!source.options.has('inline')) return `\`\`\`text\n${optionLine(source.options)}\n${source.text}\`\`\`\n`;
  const line = optionLine(onOneLine(source));
  const ticks = '`'.repeat(1 + Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)));
  return `${ticks}${line}${ticks}\n`;
}

export const scriptTag = ({ script, open }: Addresses): string =>
  `<script defer src="${script}mazewalk.js"${open === undefined ? '' : ` data-playground="${open}"`}></script>\n`;

/** mkdocs.yml cannot set a custom attribute on a script, so the playground goes in the query string. */
export const scriptSetting = ({ script, open }: Addresses): string =>
  `extra_javascript:\n  - ${script}mazewalk.js${open === undefined ? '' : `?playground=${encodeURIComponent(open)}`}\n`;

function frame({ sources: [{ options }], site, fragment, alt, language, theme, height }: Post): string {
  const params = new Map([...options, ['lang', language], ['theme', theme]]);
  params.delete('group');
  const query = [...params].map(([name, value]) =>
    value === undefined ? name : `${name}=${encodeURIComponent(value)}`,
  );
  return `<iframe src="${site}embed.html?${query.join('&amp;')}#${fragment}" title="${escapeHtml(alt)}" width="100%" height="${height}" frameborder="0" loading="lazy"></iframe>\n`;
}

/** Markdown for a site with scripts leaves out the script, because some sites drop it from a post. */
export function snippet(host: Host, form: PostForm, post: Post): string {
  const address = `${post.site}index.html#${post.fragment}`;
  if (host === 'iframes') return frame(post);
  if (host === 'scripts')
    return form === 'html'
      ? `${post.sources.map(element).join('')}\n${scriptTag(post)}`
      : post.sources.map(markdown).join('\n');
  return form === 'html'
    ? `<a href="${address}"><img src="maze.gif" alt="${escapeHtml(post.alt)}"></a>\n`
    : `[![${post.alt.replace(/[[\]\\<>*_`&]/g, '\\$&')}](maze-animated.svg)](${address})\n`;
}

/** A page with the script inside it. It has an Open button only if the site has a public address. */
export function standalonePage(post: Post, script: string): string {
  const playground = post.site && `${post.site}index.html`;
  return `<!doctype html>
<html lang="${post.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(post.alt)}</title>
<style>:root { --maze-walk-height: calc(100dvh - 32px) } body { margin: 16px }</style>
${post.sources.map(element).join('')}<script data-playground="${playground}">${script.replace(/<(\/script|!--)/gi, '\\x3c$1')}</script>
</html>
`;
}

interface RunPost extends Addresses {
  source: string;
  language: string | undefined;
  fragment: string;
  label: string;
}

/** Both forms include the code as text, for sites where scripts are banned. */
export function runSnippet(form: PostForm, post: RunPost): string {
  const { source, language = '', fragment, site, label } = post;
  const code = source.trimEnd();
  // A blank line would end the element in Markdown, and a blog template would interpret two braces.
  const escaped = escapeHtml(code).replace(/\n(?=[ \t]*\n)/g, '&#10;');
  if (form === 'html' || !code)
    return `<maze-walk maze="${fragment}">\n<pre>\n${escaped}\n</pre>\n</maze-walk>\n\n${scriptTag(post)}`;
  const fence = '`'.repeat(Math.max(3, ...(code.match(/`+/g) ?? []).map((run) => run.length + 1)));
  return `${fence}${language.replace(/\W/g, '')}\n${code}\n${fence}\n\n[${label}](${site}index.html#${fragment})\n`;
}
