import type { Cell } from '../engine';
import { beginGesture, type Gesture, isSameCell } from './gesture';
import type { MazeCanvas } from './maze-canvas';

/** In CSS pixels: how far a finger moves before it draws. */
const SLOP = 8;
/**
 * In cells smaller than this, a press anywhere on a mark's disc grabs the mark, because the cell is too small to hit.
 */
const MIN_TARGET_SIZE = 5;
const MARK_RADIUS = 10;
/** How far a dragging finger may miss a mark's centre. A tap always selects the cell under it. */
const FINGER_MISS = 6;

export const distance = (one: MouseEvent, other: MouseEvent): number =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/**
 * Handles drawing and dragging with mouse, pen and touch. With `mustScroll`, vertical swipes and all buttons but the
 * primary one are left to the page.
 */
export function listenToPointers(mazeCanvas: MazeCanvas, mustScroll: boolean): void {
  const { canvas, host } = mazeCanvas;
  const pressed = new Set<number>();
  /** A touch is held back, because it may become a pinch or a page scroll. */
  let waiting: PointerEvent | undefined;
  let gesture: Gesture | undefined;
  let isTouch = false;

  const target = (event: MouseEvent, miss = 0): Cell | undefined => {
    const { left, top } = canvas.getBoundingClientRect();
    const isNear = (mark: Cell): boolean => {
      const [x, y, size] = mazeCanvas.boxOf(mark);
      const away = Math.hypot(left + x + size / 2 - event.clientX, top + y + size / 2 - event.clientY);
      return away < (size < MIN_TARGET_SIZE ? MARK_RADIUS : miss);
    };
    const cell = mazeCanvas.cellAt(event);
    const { start, end } = host.model.maze;
    return [end, start].find(isNear) ?? (isSameCell(cell, mazeCanvas.clamp(cell)) ? cell : undefined);
  };
  const begin = (press: PointerEvent, miss = 0): void => {
    const cell = target(press, miss);
    waiting = undefined;
    if (cell) gesture = beginGesture(host, cell, press.button > 1 ? 'erase' : host.tool);
  };

  canvas.onpointerdown = (event): void => {
    isTouch = event.pointerType === 'touch';
    if (!mazeCanvas.tool || (mustScroll && event.button)) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.add(event.pointerId);
    // A second finger shows that the first was the start of a pinch.
    gesture?.cancel();
    waiting = undefined;
    gesture = undefined;
    if (pressed.size > 1 || host.tool === 'pan' || event.button === 1) return;
    if (event.pointerType === 'touch' || (mustScroll && event.pointerType === 'pen')) waiting = event;
    else begin(event);
  };

  canvas.onpointermove = (event): void => {
    const hovered = target(event);
    if (hovered ? !isSameCell(hovered, mazeCanvas.hovered) : mazeCanvas.hovered) mazeCanvas.point('hovered', hovered);
    if (!pressed.has(event.pointerId)) return;
    if (waiting && distance(event, waiting) > SLOP) {
      const isVertical = Math.abs(event.clientX - waiting.clientX) < distance(event, waiting) * 0.8;
      if (!(mustScroll && isVertical)) begin(waiting, FINGER_MISS);
    }
    // Coalesced events exist only in secure contexts.
    const trail = [...(event.getCoalescedEvents?.() ?? []), event];
    gesture?.extend(trail.map((point) => mazeCanvas.clamp(mazeCanvas.cellAt(point))));
  };

  const release = (event: PointerEvent): void => {
    if (waiting && event.type === 'pointerup') begin(waiting);
    // The browser has taken the touch for a scroll or a pinch of its own.
    if (event.type === 'pointercancel') gesture?.cancel();
    pressed.delete(event.pointerId);
    waiting = undefined;
    gesture = undefined;
  };
  canvas.onpointerup = canvas.onpointercancel = canvas.onlostpointercapture = release;
  canvas.onpointerleave = (): void => mazeCanvas.point('hovered', undefined);

  // A click pins a cell, because a finger cannot hover and a teacher's pointer must be able to move away.
  canvas.onclick = (event): void => {
    const points = host.tool === 'point' || (isTouch && (!host.tool || host.tool === 'pan'));
    const cell = points && !host.model.view.walk ? target(event) : undefined;
    mazeCanvas.point('pinned', cell && isSameCell(cell, mazeCanvas.pinned) ? undefined : cell);
  };
}
