import { act, playbackKeys } from '../element/keyboard';
import type { Scene } from '../element/scene';
import { isField } from './intake';
import type { Store } from './store';

/** Keys that work anywhere on the page, except where they would be typed or would work a control. */
export function listenForShortcuts(store: Store, { board, player }: Scene): void {
  document.addEventListener('keydown', (event) => {
    const [target] = event.composedPath();
    const key = event.key?.toLowerCase();
    if (!key || event.isComposing || document.querySelector('dialog[open]')) return;
    if (
      (event.ctrlKey || event.metaKey) &&
      (key === 'z' || key === 'y') &&
      (!isField(target) || target.id === 'input')
    ) {
      event.preventDefault();
      return store.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    }
    if (isField(target) || target instanceof HTMLSelectElement) return;
    const zoomIn = (): void => board.move(1.5, 0, 0);
    const arrows = { arrowleft: () => player.step(-1), arrowright: () => player.step(1) };
    act(event, {
      ...playbackKeys(player),
      ...(!(target instanceof HTMLInputElement) && arrows),
      ...(target === document.body && { ' ': () => player.toggle() }),
      escape: () => player.seek(undefined),
      '+': zoomIn,
      '=': zoomIn,
      '-': () => board.move(1 / 1.5, 0, 0),
      '0': () => board.fit(),
    });
  });
}
