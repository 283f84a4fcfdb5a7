const keys: [string, string][] = [
  ['Space or P', 'Play or pause'],
  ['← →  or  , .', 'Step back or forward'],
  ['< >', 'Slower or faster'],
  ['Esc', 'Show the finished answer'],
  ['Arrows, Backspace', 'While walking: move, or take a move back'],
  [
    'F8, F10, F11',
    'While debugging: to a breakpoint, step over, step into. Shift+F11 steps out, and Alt goes backwards',
  ],
  ['F9', 'In the editor: set or remove a breakpoint'],
  ['Arrows, PageUp, PageDown, R', 'While presenting: step, or reveal the answer'],
  ['+ − 0', 'Zoom in, zoom out, fit'],
  ['Ctrl+Z, Ctrl+Y', 'Undo, redo'],
  ['Ctrl+V', 'Paste a maze or a program, anywhere'],
  ['Ctrl+Enter', 'In the editor: judge the code. Esc and then Tab leaves it'],
  ['Enter, ↑ or ↓', 'On the maze: show the cursor. Tab shows it too, and Esc hides it'],
  ['Arrows', 'With the cursor: move it, or pan with that tool'],
  ['Enter or Space', 'With the cursor: use the tool'],
  ['Shift+arrows', 'With the cursor: draw as it moves'],
  ['S, E', 'With the cursor: put the start or the end there'],
  ['Right button', 'Erase'],
];

export const en = {
  keys,
  article: (judge: string): string => `${judge} explained`,
  floodFill: 'Debugging a flood fill',
  keysTitle: 'Keyboard shortcuts',
};

export type Words = typeof en;
