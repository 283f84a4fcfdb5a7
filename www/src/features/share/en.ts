import type { FigureKind } from './design';
import type { SketchTool } from './sketching';
import type { Host } from './snippets';

const hosts: Record<Host, string> = { scripts: 'Scripts allowed', iframes: 'Iframes only', images: 'Images only' };

const advice = {
  scripts: {
    html: 'Paste this into the page. One script serves every figure on it.',
    markdown:
      'Paste this into the post. Load the script below once: in the post, or in the theme if the site drops HTML, as Hugo does.',
  },
  iframes: 'Paste this into the post. It needs the whole playground at a public address.',
  images: {
    html: 'Upload the GIF, and put its address in place of maze.gif.',
    markdown: 'Save the animated SVG beside the post or the README.',
  },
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
  linkAdvice: 'It holds the code and its input. Nothing runs until your friend asks.',
  runLinkAdvice: 'It opens at this step, with these arrays shown, and runs nothing.',
  tooLongForLink: 'This is too long for a link. Save it as a file, from My work.',
  gifSteps: 'The GIF has the steps',
  gifEnds: ['First step of the GIF', 'Last step of the GIF'] as [string, string],
  debugFirst: 'Press Debug, and the run can be shared as a figure and as pictures.',
  tooLong: 'This run is too long for a figure. Debug it on a smaller input, or take the GIF.',
  advice: {
    markdown: (size: number): string =>
      `Paste this, and load the script once. Without the script it is your code and a link to the run. The run takes ${size} KB.`,
    html: (size: number): string =>
      `Paste this. Without the script it is your code, as text. The run takes ${size} KB.`,
  },
  label: 'Step through the run',
  mazeAlone: 'Share the maze alone',
};

export const en = {
  run,
  kinds,
  pens,
  title: 'Share',
  way: 'Put this maze in a post',
  hosts,
  advice,
  local:
    'This playground runs at a local address, so readers cannot open its links. For a live figure, download mazewalk.js, upload it, and enter its folder here.',
  badAddress: 'That is not a web address or a path, so it is not used.',
  addressTaken: 'The link and the snippets use this address.',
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
  notTheText: 'The text in the input box cannot be read, so this shares the maze that is shown.',
  onlyThisMaze: 'All the mazes together are too large for a link, so this one has only the current maze.',
  onlyFirst: 'A picture or an iframe shows only the first of the two lessons.',
  tooLarge: 'This is too large for a link. Share a file instead.',
  post: 'In a post',
  where: 'What the site allows',
  form: 'Format',
  forMkDocs: 'For MkDocs',
  changeFigure: 'Change the figure',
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
  picture: 'Picture',
  downloadScript: 'Download mazewalk.js',
  animatedSvg: 'Animated SVG',
  page: 'One HTML file',
  animationTooLarge: 'This maze is too large for an animated SVG. A GIF or a still picture can show it.',
  fewerFrames: (frames: number, wanted: number): string =>
    `To stay under 5 MB, the animation has ${frames} frames and not ${wanted}.`,
  noScript: 'The script could not be fetched from this site. Check the connection, and try again.',
  largeFile: (megabytes: number): string => `That file has about ${megabytes} MB, and many sites take only 5.`,
  cancel: 'Cancel',
};

export type Words = typeof en;
