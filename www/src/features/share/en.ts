import type { Platform } from './snippets';

const platforms: Record<Platform, string> = {
  html: 'Plain HTML',
  iframe: 'An iframe',
  hexo: 'Hexo',
  hugo: 'Hugo',
  jekyll: 'Jekyll',
  cnblogs: 'cnblogs',
  wordpress: 'WordPress',
  github: 'GitHub',
  image: 'Image only',
};

const advice: Record<Platform, string> = {
  html: 'Paste this into the page. One script serves every figure on it.',
  iframe: 'For a site that allows frames but no scripts.',
  hexo: 'Paste this into the post’s Markdown. One script serves every figure in it.',
  hugo: 'Hugo drops raw HTML from posts. Put the script in your theme’s head or footer once, and the code block in the post.',
  jekyll: 'Paste this into the post’s Markdown, with a blank line above it.',
  cnblogs:
    'Ask for script permission in the blog’s settings. Put the script in the footer’s HTML once, and the code block in the post.',
  wordpress:
    'WordPress strips scripts for most authors. Download the GIF, upload it, and put its address in the place of maze.gif.',
  github: 'A README takes only images. Download the animated SVG and commit it beside the README.',
  image: 'For Zhihu, CSDN and the like: download the PNG or the GIF, and put the link under it.',
};

export const en = {
  title: 'Share',
  platforms,
  advice,
  local:
    'This playground runs at a local address, so readers cannot open its links. Upload the built site, and give its address here.',
  badAddress: 'That is not a web address, so the links below are still local.',
  addressTaken: 'The links below use this address.',
  address: 'Public address',
  link: 'Link',
  copyLink: 'Copy the link',
  longLink: 'Some apps cut a link this long. The HTML file is safer.',
  tooLarge: 'This is too large for a link. Share a file instead.',
  where: 'Where does the post live?',
  copySnippet: 'Copy the snippet',
  editable: 'Readers can edit',
  autoplay: 'Play at once',
  preview: 'Preview',
  download: 'Download',
  animatedSvg: 'Animated SVG',
  page: 'One HTML file',
  cancel: 'Cancel',
};

export type Words = typeof en;
