// What survives on each kind of blog. docs/embedding.md says why.

import embedSource from '#embed';
import { linkOf } from '../../app/work';
import { cellsOf, type Maze, type Rule } from '../../engine';
import * as engine from '../../engine/playground';

export type Platform = 'html' | 'iframe' | 'hexo' | 'hugo' | 'jekyll' | 'cnblogs' | 'wordpress' | 'github' | 'image';

export interface Post {
  /** One maze. */
  link: engine.Link;
  /** The site's folder, from `folderOf`. */
  folder: string;
  flags: string[];
  alt: string;
}

/** A larger maze goes into a post as a link's fragment, which is a sixth of the size. */
const READABLE_CELLS = 10_000;

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The maze's text, and the options that differ from what that text implies. */
function source({ link, flags }: Post): { text: string; options: string[] } {
  const [maze, { view }] = [link.mazes[0] as Maze, link];
  if (cellsOf(maze) > READABLE_CELLS) return { text: `${linkOf(link)}\n`, options: flags };
  const { id } = engine.problemOf(view.mode);
  const isUsual = engine.fit([maze], id).problem === id && view.show.join() === engine.viewOf(view.mode).show.join();
  // With none of its own routes on show, a figure about turns would lose its slider.
  const lacksLimit = engine.viewShowing(view.show).mode !== view.mode;
  const show: Rule[] = lacksLimit && view.mode === 'turns' ? [...view.show, 'withinK'] : view.show;
  const options = [
    !isUsual && `show=${show.join() || 'none'}`,
    maze.heading && `heading=${maze.heading}`,
    view.lesson !== engine.viewShowing(show).lesson && `lesson=${view.lesson}`,
    view.step !== undefined && `step=${view.step}`,
    view.order !== undefined && `order=${engine.catalog().orders.find(([order]) => order === view.order)?.[1]}`,
    view.code && `code=${view.code}`,
    view.walk && 'walk',
  ];
  return {
    text: engine.write([maze], id),
    options: [...options.filter((option) => typeof option === 'string'), ...flags],
  };
}

function element(post: Post): string {
  const { text, options } = source(post);
  const attributes = options.map((option) => ` ${option.replace(/=(.*)/, '="$1"')}`).join('');
  return `<maze-walk${attributes}>\n<pre>\n${text}</pre>\n</maze-walk>\n`;
}

export const scriptTag = (folder: string): string => `<script defer src="${folder}mazewalk.js"></script>\n`;

export function snippet(platform: Platform, post: Post): string | undefined {
  const { text, options } = source(post);
  const marked = `${['mazewalk', ...options].join(' ')}\n${text}`;
  const [script, fence] = [scriptTag(post.folder), `\`\`\`text\n${marked}\`\`\`\n`];
  const fragment = `#${linkOf(post.link)}`;
  const [address, alt] = [`${post.folder}index.html${fragment}`, escapeHtml(post.alt)];
  const query = post.flags.length ? `?${post.flags.join('&amp;')}` : '';
  const snippets: Record<Platform, string | undefined> = {
    html: `${element(post)}\n${script}`,
    iframe: `<iframe src="${post.folder}embed.html${query}${fragment}" title="${alt}" width="100%" height="440" frameborder="0" loading="lazy"></iframe>\n`,
    hexo: `${fence}\n${script}`,
    hugo: fence,
    jekyll: `<pre class="mazewalk">\n${options.length ? marked : text}</pre>\n\n${script}`,
    cnblogs: fence,
    wordpress: `<a href="${address}"><img src="maze.gif" alt="${alt}"></a>\n`,
    github: `[![${post.alt.replace(/[[\]\\<>*_`]/g, '\\$&')}](maze-animated.svg)](${address})\n`,
    image: undefined,
  };
  return snippets[platform];
}

/** A page with the script inside it. It has an Open button only if the site has a public `folder`. */
export function standalonePage(post: Post, language: string): string {
  const playground = post.folder && `${post.folder}index.html`;
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(post.alt)}</title>
<style>:root { --maze-walk-height: calc(100dvh - 32px) } body { margin: 16px }</style>
${element(post)}<script data-playground="${playground}">${embedSource.replace(/<(\/script|!--)/gi, '\\x3c$1')}</script>
</html>
`;
}
