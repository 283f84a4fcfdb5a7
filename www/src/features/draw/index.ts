import { html, type TemplateResult } from 'lit/html.js';
import wall from 'lucide-static/icons/brick-wall.svg';
import start from 'lucide-static/icons/circle-dot.svg';
import erase from 'lucide-static/icons/eraser.svg';
import page from 'lucide-static/icons/file-plus.svg';
import end from 'lucide-static/icons/flag.svg';
import pan from 'lucide-static/icons/hand.svg';
import fit from 'lucide-static/icons/maximize.svg';
import redo from 'lucide-static/icons/redo-2.svg';
import line from 'lucide-static/icons/slash.svg';
import rectangle from 'lucide-static/icons/square.svg';
import undo from 'lucide-static/icons/undo-2.svg';
import type { App } from '../../app/feature';
import { feature } from '../../app/feature';
import { button } from '../../app/widgets';
import type { Words } from './en';
import { en } from './en';
import { generateMenu, newItem, sizeMenu } from './make';
import { zh } from './zh';

const TOOLS = { wall, erase, start, end, line, rectangle, pan };

/** Keeps the focus on the maze when a tool is clicked, so that the keyboard cursor and Space still work. */
function leaveFocusOnMaze(event: Event): void {
  if (document.activeElement?.matches('maze-walk,body')) event.preventDefault();
}

function toolbar(app: App<Words>): TemplateResult {
  const { words } = app;
  const { history } = app.store;
  const tool = (name: keyof typeof TOOLS, place: number): TemplateResult =>
    button(words.tools[name], TOOLS[name], () => app.store.setTool(name), {
      pressed: app.store.tool === name,
      label: place < 4 ? 'wide' : 'never',
    });
  return html`<div class="toolbar">
    <div class="row" role="group" aria-label=${words.toolGroup} @mousedown=${leaveFocusOnMaze}>${(Object.keys(TOOLS) as (keyof typeof TOOLS)[]).map(tool)}</div>
    <div class="row">
      ${button(words.undo, undo, () => app.store.stepHistory('undo'), { label: 'never', disabled: !history.canUndo })}
      ${button(words.redo, redo, () => app.store.stepHistory('redo'), { label: 'never', disabled: !history.canRedo })}
      ${button(words.newMaze, page, () => newItem(app))}
      ${generateMenu(app)} ${sizeMenu(app)}
      ${button(words.fit, fit, () => app.figure.mazeCanvas.fit(), { label: 'never' })}
    </div>
  </div>`;
}

export const draw = feature({ en, zh }, (app) => ({ toolbar: () => toolbar(app) }));
