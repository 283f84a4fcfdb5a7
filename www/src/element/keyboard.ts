import type { Board } from './board';
import { beginGesture, type Gesture } from './gesture';
import type { Player } from './player';

const ARROWS: Record<string, [number, number]> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
};

/** Runs the action for an unmodified key, if there is one. Other keys are left to the page. */
export function act(event: KeyboardEvent, actions: Record<string, (() => void) | undefined>): void {
  const action = actions[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  event.preventDefault();
  action();
}

export function playbackKeys(player: Player): Record<string, () => void> {
  return {
    p: () => player.toggle(),
    ',': () => player.step(-1),
    '.': () => player.step(1),
    '<': () => player.changeSpeed(-1),
    '>': () => player.changeSpeed(1),
  };
}

/** Drawing with a cursor, while the canvas has the focus. */
export function listenToKeys(board: Board): void {
  const { canvas, director } = board;
  let gesture: Gesture | undefined;
  canvas.onkeydown = (event): void => {
    if (!director.tool) return;
    const at = board.inside(board.cursor ?? director.stage.maze.start);
    const arrow = ARROWS[event.key.toLowerCase()];
    const move = ([down, right]: [number, number]): void => {
      if (director.tool === 'pan') {
        board.move(1, -60 * right, -60 * down);
        return;
      }
      const next = board.inside({ row: at.row + down, col: at.col + right });
      gesture = event.shiftKey ? (gesture ?? beginGesture(director, at)) : undefined;
      gesture?.([next]);
      board.point(next);
      board.reveal(next);
    };
    const press = (): unknown =>
      director.tool !== 'pan' && beginGesture(director, at, director.tool === 'wall' ? 'toggle' : director.tool);
    if (!arrow) gesture = undefined;
    act(event, {
      enter: press,
      ' ': press,
      s: () => beginGesture(director, at, 'start'),
      e: () => beginGesture(director, at, 'end'),
      ...(arrow && { [event.key.toLowerCase()]: () => move(arrow) }),
    });
  };
  canvas.onblur = (): void => board.point(undefined);
}
