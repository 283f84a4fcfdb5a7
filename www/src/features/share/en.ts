import type { FigureKind } from './design';
import type { SketchTool } from './sketching';
import type { Platform } from './snippets';

const platforms: Record<Platform, string> = {
  html: 'Plain HTML',
  iframe: 'An iframe',
  hexo: 'Hexo',
  hugo: 'Hugo',
  jekyll: 'Jekyll',
  mkdocs: 'MkDocs',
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
  jekyll: 'Paste this into the post’s Markdown. One script serves every figure in it.',
  mkdocs: 'Put the script in mkdocs.yml once, and the code block in the page.',
  cnblogs:
    'Ask for script permission in the blog’s settings. Put the script in the footer’s HTML once, and the code block in the post.',
  wordpress:
    'WordPress strips scripts for most authors. Download the GIF, upload it, and put its address in the place of maze.gif.',
  github: 'A README takes only images. Download the animated SVG and commit it beside the README.',
  image: 'For Zhihu, CSDN and the like: download the PNG or the GIF, and put the link under it.',
};

const kinds: Record<FigureKind, string> = {
  player: 'A player',
  code: 'A player with its code',
  walk: 'A maze to walk',
  bare: 'The maze alone',
  inline: 'Tiny, in a line of text',
};

const pens: Record<SketchTool, string> = {
  none: 'Nothing',
  red: 'A red route',
  blue: 'A blue route',
  green: 'A green route',
  orange: 'An orange route',
  purple: 'A purple route',
  pink: 'A pink route',
  mark: 'Marks',
};

const run = {
  title: 'Share your code',
  link: 'A link for asking a friend',
  linkAdvice: 'It holds the code and the maze. Nothing runs until your friend asks.',
  figure: 'The run, in a post',
  watchFirst: 'Press Watch, and the run can be shared as a figure and as a GIF.',
  tooLong: 'This run is too long for a figure. Watch it on a smaller maze, or take the GIF.',
  forms: { markdown: 'Markdown', html: 'HTML' },
  advice: {
    markdown: (size: number): string =>
      `Paste this, and load the script once. Without the script it is your code and a link to the run. The run takes ${size} KB.`,
    html: (size: number): string =>
      `Paste this. Without the script it is your code, as text. The run takes ${size} KB.`,
  },
  label: 'Watch it run',
  mazeAlone: 'Share the maze alone',
};

export const en = {
  run,
  kinds,
  pens,
  title: 'Share',
  platforms,
  advice,
  local:
    'This playground runs at a local address, so readers cannot open its links. For a live figure, download mazewalk.js below, upload it, and give its folder here.',
  badAddress: 'That is not a web address or a path, so it is not used.',
  addressTaken: 'The links below use this address.',
  pathTaken: 'The snippets use this path on your own site. The link needs a whole address.',
  scriptTaken: (isLocal: boolean): string =>
    `The snippets load mazewalk.js from this address. Links and iframes need the whole playground, so they still lead to this one${isLocal ? ', which readers cannot open' : ''}.`,
  relativePath: 'The path is relative to the address of the post.',
  hasSite: 'The whole playground is there, with its index.html',
  fixFirst: 'There is no snippet or picture until the field that the preview names is corrected.',
  tryIt: 'Try it as a reader would. That changes neither the snippet nor the downloads.',
  language: 'Code in',
  address: 'Public address',
  link: 'Link',
  copyLink: 'Copy the link',
  longLink: 'Some apps cut a link this long. The HTML file is safer.',
  notTheText: 'The text in the input box cannot be read, so this shares the maze on show.',
  onlyThisMaze: 'All the mazes together are too large for a link, so this one has only the maze on show.',
  onlyFirst: 'A picture or an iframe shows only the first of the two lessons.',
  tooLarge: 'This is too large for a link. Share a file instead.',
  where: 'Where does the post live?',
  copySnippet: 'Copy the snippet',
  kind: 'Kind of figure',
  pen: 'Draw on it',
  caption: 'Caption',
  cell: 'Cell size',
  automatic: 'automatic, or a number',
  paths: 'Routes',
  marks: 'Marks',
  markExample: '2,2:centre;1,3',
  howToDraw: 'Drag over the preview, or click cell after cell. Going back shortens the route.',
  howToMark: 'Click a cell to ring it. For a label, type a colon and the words after its numbers.',
  showsRoutes: 'The answer’s routes',
  isFromZero: 'Count from 0',
  editable: 'Readers can edit',
  autoplay: 'Play at once',
  preview: 'Preview',
  download: 'Download',
  animatedSvg: 'Animated SVG',
  page: 'One HTML file',
  fewerFrames: (frames: number, wanted: number): string =>
    `To stay under 5 MB, the animation has ${frames} frames and not ${wanted}.`,
  noScript: 'The script could not be fetched from this site. Check the connection, and try again.',
  largeFile: (megabytes: number): string => `That file has about ${megabytes} MB, and many sites take only 5.`,
  cancel: 'Cancel',
};

export type Words = typeof en;
