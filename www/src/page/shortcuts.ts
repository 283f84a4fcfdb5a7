import { act, playbackKeys } from '../element/keyboard';
import type { Scene } from '../element/scene';
import { isField } from './intake';
import type { Typing } from './typing';

/** Keys that work anywhere on the page, except where they would be typed or would work a control. */
export function listenForShortcuts(typing: Typing, { board, player }: Scene): void {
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
      return typing.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    }
    if (isField(target) || target instanceof HTMLSelectElement) return;
    const zoomIn = (): void => board.move(1.5, 0, 0);
    act(event, {
      ...playbackKeys(player, target),
      escape: () => player.seek(undefined),
      '+': zoomIn,
      '=': zoomIn,
      '-': () => board.move(1 / 1.5, 0, 0),
      '0': () => board.fit(),
    });
  });
}

/** After a choice of what to play, or how fast, the next key should play it. */
export function handFocusOn(element: HTMLElement, scene: Scene): void {
  // Arrows choose as they go through a closed list, and must be left to reach the next entry.
  let isBrowsing = false;
  const root = element.shadowRoot as ShadowRoot;
  root.addEventListener('pointerdown', () => (isBrowsing = false));
  root.addEventListener('keydown', (event) => {
    const { key, altKey, target } = event as KeyboardEvent;
    if (!(target instanceof HTMLSelectElement)) return;
    const isDone = isBrowsing && key === 'Enter';
    isBrowsing = !altKey && key !== ' ' && key !== 'Enter';
    if (!isDone) return;
    event.preventDefault();
    scene.focus();
  });
  root.addEventListener('change', ({ target }) => {
    if (!isBrowsing && (target as Element).matches('select,[type=checkbox]')) scene.focus();
  });
}
