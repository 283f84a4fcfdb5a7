import type { Figure } from '../figure/figure';
import { act, playbackKeys } from '../figure/keyboard';
import type { Store } from './store';
import { isField } from './widgets';

export function onUndoKeys(event: KeyboardEvent, travel: (way: 'undo' | 'redo') => void): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || event.isComposing) return;
  event.preventDefault();
  travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
}

/** Keys that work anywhere on the page, except where they would be typed or would work a control. */
export function listenForShortcuts(store: Store, { mazeCanvas, player }: Figure): void {
  document.addEventListener('keydown', (event) => {
    const [target] = event.composedPath();
    if (!event.key || event.isComposing || isField(target) || document.querySelector('dialog[open]')) return;
    onUndoKeys(event, (way) => store.travel(way));
    if (target instanceof HTMLSelectElement) return;
    const zoomIn = (): void => mazeCanvas.move(1.5, 0, 0);
    act(event, {
      ...playbackKeys(player, target),
      escape: () => player.seek(undefined),
      '+': zoomIn,
      '=': zoomIn,
      '-': () => mazeCanvas.move(1 / 1.5, 0, 0),
      '0': () => mazeCanvas.fit(),
    });
  });
}
