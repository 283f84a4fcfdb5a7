import MarkdownIt from 'markdown-it';

const markdown = new MarkdownIt();

/**
 * An article's page. Raw HTML is off: its figures are code blocks and links that the public script upgrades, as on any blog.
 * @param {string} name such as `poj3083.zh.md`
 * @param {string} text
 */
export function renderArticle(name, text) {
  const problem = name.split('.')[0];
  const isChinese = name.includes('.zh.');
  const [playground, theme, translation] = isChinese
    ? ['演练场', '深色主题', `<a lang="en" href="${problem}.html">English</a>`]
    : ['Playground', 'Dark theme', `<a lang="zh-Hans" href="${problem}.zh.html">中文</a>`];
  return `<!doctype html>
<html lang="${isChinese ? 'zh-Hans' : 'en'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${markdown.renderInline(text.slice(2, text.indexOf('\n')))}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="article.css">
<script src="article.js"></script>
<script defer src="mazewalk.js"></script>
<nav><a href="index.html">mazewalk</a><a href="index.html">${playground}</a>${translation}<button id="theme" aria-label="${theme}" title="${theme}">◐</button></nav>
<main>
${markdown.render(text)}</main>
</html>
`;
}
