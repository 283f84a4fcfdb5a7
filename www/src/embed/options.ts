// The element's attributes, which are also the options of marked code and of embed.html.

/** The attributes that define the maze. A group takes them from its first figure. */
export const MAZE_ATTRIBUTES = ['maze', 'problem', 'start', 'end', 'k', 'case', 'heading'];
export const VIEW_ATTRIBUTES = [
  'show',
  'lesson',
  'step',
  'order',
  'code',
  'walk',
  'paths',
  'marks',
  'base',
  'bare',
  'inline',
  'cell',
  'theme',
];
export const OPTIONS = [
  ...MAZE_ATTRIBUTES,
  ...VIEW_ATTRIBUTES,
  'group',
  'id',
  'caption',
  'autoplay',
  'editable',
  'lang',
];
