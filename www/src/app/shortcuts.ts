import type { Figure } from '../figure/figure';
import { figureKeys } from '../figure/figure-keys';
import { runKeyAction } from '../figure/keyboard';
import { undoMove } from '../figure/walk';
import type { Store } from './store';
import { isField } from './widgets';

export function onUndoKeys(event: KeyboardEvent, stepHistory: (direction: 'undo' | 'redo') => void): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || event.isComposing) return;
  event.preventDefault();
  stepHistory(key === 'y' || event.shiftKey ? 'redo' : 'undo');
}

/** Installs page-wide shortcuts. They are ignored where the key would type text or operate a control. */
export function listenForShortcuts(store: Store, figure: Figure): void {
  const { mazeCanvas, player } = figure;
  document.addEventListener('keydown', (event) => {
    const [target] = event.composedPath();
    if (!event.key || event.isComposing || isField(target) || document.querySelector('dialog[open]')) return;
    onUndoKeys(event, (direction) => {
      // During a walk, undo reverts the last move.
      if (!store.state.view.walk) store.stepHistory(direction);
      else if (direction === 'undo') undoMove(store);
    });
    if (target instanceof HTMLSelectElement || (store.state.sample && !store.model.run)) return;
    const zoomIn = (): void => mazeCanvas.move(1.5, 0, 0);
    runKeyAction(event, {
      ...figureKeys(figure, target),
      escape: () => player.seek(undefined),
      '+': zoomIn,
      '=': zoomIn,
      '-': () => mazeCanvas.move(1 / 1.5, 0, 0),
      '0': () => mazeCanvas.fit(),
    });
  });
}
