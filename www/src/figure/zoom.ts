import type { GridCanvas } from './grid-canvas';
import { distance } from './pointer';

/** Zooms and pans by wheel, pinch, the middle button, and any drag while `pans`. */
export function listenToZoom(grid: GridCanvas, pans: () => boolean, zooms = (): boolean => true): void {
  const { canvas } = grid;
  /** The latest event of each pointer that is down. */
  const pressed = new Map<number, PointerEvent>();

  canvas.addEventListener('pointerdown', (event) => pressed.set(event.pointerId, event));
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    canvas.addEventListener(type, ({ pointerId }) => pressed.delete(pointerId));

  canvas.addEventListener('pointermove', (event) => {
    const before = pressed.get(event.pointerId);
    if (!before) return;
    pressed.set(event.pointerId, event);
    const right = event.clientX - before.clientX;
    const down = event.clientY - before.clientY;
    const other = [...pressed.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    if (other) {
      // The other finger stays put; this one's move is half pan, half pinch.
      const middle: [number, number] = [(before.clientX + other.clientX) / 2, (before.clientY + other.clientY) / 2];
      grid.move(distance(event, other) / (distance(before, other) || 1), right / 2, down / 2, middle);
    } else if (pans() || event.buttons === 4) {
      grid.move(1, right, down);
    }
  });

  const turn = (event: WheelEvent): void => {
    if (!zooms()) return;
    event.preventDefault();
    // A trackpad's pinch comes as small steps with Ctrl held; Firefox may count in lines.
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
    grid.move(2 ** (-Math.max(-300, Math.min(pixels, 300)) / 300), -event.deltaX, 0, [event.clientX, event.clientY]);
  };
  canvas.addEventListener('wheel', turn, { passive: false });
}
