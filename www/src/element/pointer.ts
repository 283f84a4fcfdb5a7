import type { Cell } from '../engine';
import type { Board } from './board';
import { beginGesture, type Gesture, isSame } from './gesture';

/** In CSS pixels: how far a finger moves before it draws. */
const SLOP = 8;
/** A smaller cell cannot be aimed at, so a press anywhere on a mark's disc takes the mark. */
const AIMABLE_CELL = 5;
const MARK_RADIUS = 10;
/** How far a finger that sets out to drag may miss a mark's middle. A tap always means the cell under it. */
const FINGER_MISS = 6;

/** Draws, drags and pans with mouse, pen and touch. */
export function listenToPointers(board: Board): void {
  const { canvas, director } = board;
  /** The latest event of each pointer that is down. */
  const pressed = new Map<number, PointerEvent>();
  /** A touch waits, as it may yet become a pinch or the page's scroll. */
  let waiting: PointerEvent | undefined;
  let gesture: Gesture | undefined;

  const target = (event: PointerEvent, miss = 0): Cell | undefined => {
    const { left, top } = canvas.getBoundingClientRect();
    const isNear = (mark: Cell): boolean => {
      const [x, y, size] = board.boxOf(mark);
      const distance = Math.hypot(left + x + size / 2 - event.clientX, top + y + size / 2 - event.clientY);
      return distance < (size < AIMABLE_CELL ? MARK_RADIUS : miss);
    };
    const cell = board.cellAt(event);
    const { start, end } = director.stage.maze;
    return [end, start].find(isNear) ?? (isSame(cell, board.inside(cell)) ? cell : undefined);
  };
  const begin = (press: PointerEvent, miss = 0): void => {
    const cell = target(press, miss);
    waiting = undefined;
    if (cell) gesture = beginGesture(director, cell, press.button > 1 ? 'erase' : director.tool);
  };
  const isPanning = (event: PointerEvent): boolean => director.tool === 'pan' || event.buttons === 4;

  canvas.onpointerdown = (event): void => {
    if (!director.tool || (director.isGuest && event.button)) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, event);
    // A second finger shows that the first was the start of a pinch.
    gesture?.cancel();
    [waiting, gesture] = [undefined, undefined];
    if (pressed.size > 1 || isPanning(event)) return;
    if (event.pointerType === 'touch' || (director.isGuest && event.pointerType === 'pen')) waiting = event;
    else begin(event);
  };

  canvas.onpointermove = (event): void => {
    const before = pressed.get(event.pointerId);
    const hovered = target(event);
    if (hovered ? !isSame(hovered, board.hovered) : board.hovered) board.hover(hovered);
    if (!before) return;
    pressed.set(event.pointerId, event);
    const gap = (one: MouseEvent, other: MouseEvent): number =>
      Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    const other = [...pressed.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    if (other && !director.isGuest) {
      // The other finger stays put; this one's move is half pan, half pinch.
      const middle: [number, number] = [(before.clientX + other.clientX) / 2, (before.clientY + other.clientY) / 2];
      const [right, down] = [event.clientX - before.clientX, event.clientY - before.clientY];
      board.move(gap(event, other) / (gap(before, other) || 1), right / 2, down / 2, middle);
    } else if (isPanning(event)) {
      board.move(1, event.clientX - before.clientX, event.clientY - before.clientY);
    } else {
      const isScroll =
        director.isGuest && waiting && Math.abs(event.clientX - waiting.clientX) < gap(event, waiting) * 0.8;
      if (waiting && gap(event, waiting) > SLOP && !isScroll) begin(waiting, FINGER_MISS);
      // Coalesced events exist only in secure contexts.
      const trail = [...(event.getCoalescedEvents?.() ?? []), event];
      gesture?.extend(trail.map((point) => board.inside(board.cellAt(point))));
    }
  };

  const release = (event: PointerEvent): void => {
    if (waiting && event.type === 'pointerup') begin(waiting);
    // The browser has taken the touch for a scroll or a pinch of its own.
    if (event.type === 'pointercancel') gesture?.cancel();
    pressed.delete(event.pointerId);
    [waiting, gesture] = [undefined, undefined];
  };
  canvas.onpointerup = canvas.onpointercancel = canvas.onlostpointercapture = release;
  canvas.onpointerleave = (): void => board.hover(undefined);

  if (director.isGuest) return;
  canvas.oncontextmenu = (event): void => event.preventDefault();
  const zoom = (event: WheelEvent): void => {
    event.preventDefault();
    // A trackpad's pinch comes as small steps with Ctrl held; Firefox may count in lines.
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
    board.move(2 ** (-Math.max(-300, Math.min(pixels, 300)) / 300), -event.deltaX, 0, [event.clientX, event.clientY]);
  };
  canvas.addEventListener('wheel', zoom, { passive: false });
}
