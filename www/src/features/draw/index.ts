import { html, type TemplateResult } from 'lit/html.js';
import wall from 'lucide-static/icons/brick-wall.svg';
import start from 'lucide-static/icons/circle-dot.svg';
import erase from 'lucide-static/icons/eraser.svg';
import end from 'lucide-static/icons/flag.svg';
import pan from 'lucide-static/icons/hand.svg';
import redo from 'lucide-static/icons/redo-2.svg';
import line from 'lucide-static/icons/slash.svg';
import rectangle from 'lucide-static/icons/square.svg';
import undo from 'lucide-static/icons/undo-2.svg';
import type { App } from '../../app/feature';
import { feature } from '../../app/feature';
import { button, menuItem, moreMenu } from '../../app/widgets';
import type { Words } from './en';
import { en } from './en';
import { newMazeMenu, resetSizeForm, sizeControls } from './make';
import { zh } from './zh';

const TOOLS = { wall, erase, start, end, line, rectangle, pan };

/** Keeps the focus on the maze when a tool is clicked, so that the keyboard cursor and Space still work. */
function leaveFocusOnMaze(event: Event): void {
  if (document.activeElement?.matches('maze-walk,body')) event.preventDefault();
}

const MAIN_TOOLS = ['wall', 'erase', 'start', 'end'] as const;
const OTHER_TOOLS = ['line', 'rectangle', 'pan'] as const;

function toolbar(app: App<Words>): TemplateResult {
  const { words, store, figure } = app;
  const { canUndo, canRedo } = store.history;
  const tool = (name: keyof typeof TOOLS): TemplateResult =>
    button(words.tools[name], TOOLS[name], () => store.setTool(name), {
      pressed: store.tool === name,
      label: MAIN_TOOLS.some((own) => own === name) ? 'wide' : 'never',
    });
  const item = (title: string, action: () => void): TemplateResult =>
    menuItem(title, () => {
      action();
      figure.focus();
    });
  const others = html`${OTHER_TOOLS.map((name) => item(words.tools[name], () => store.setTool(name)))}
    ${item(words.fit, () => figure.mazeCanvas.fit())}<hr>${sizeControls(app)}`;
  const history = html`${button(words.undo, undo, () => store.stepHistory('undo'), { label: 'never', disabled: !canUndo })}
    ${button(words.redo, redo, () => store.stepHistory('redo'), { label: 'never', disabled: !canRedo })}`;
  return html`<div class="toolbar">
    <div class="row" role="group" aria-label=${words.toolGroup} @mousedown=${leaveFocusOnMaze}>
      ${MAIN_TOOLS.map(tool)}${OTHER_TOOLS.filter((name) => name === store.tool).map(tool)}
    </div>
    ${moreMenu(words.moreTools, others, resetSizeForm)}<span class="gap"></span>
    ${canUndo || canRedo ? history : ''}${newMazeMenu(app)}
  </div>`;
}

export const draw = feature({ en, zh }, (app) => ({ toolbar: () => toolbar(app) }));
