import type { Box } from '../figure/element';

/** In CSS pixels: how far sideways a finger goes before a slider follows it. */
const SLOP = 8;

/** A slider jumps to wherever a finger lands. Here it waits for a tap or a sideways drag, as the finger may be scrolling. */
export function leaveSwipesToPage({ frame, update }: Box): void {
  let touch: PointerEvent | undefined;
  frame.onpointerdown = (event): void => {
    touch = event.pointerType === 'touch' && (event.target as Element).matches('input') ? event : undefined;
  };
  frame.onpointermove = frame.onpointerup = ({ type, clientX, target }): void => {
    if (!touch || (type === 'pointermove' && Math.abs(clientX - touch.clientX) < SLOP)) return;
    touch = undefined;
    target?.dispatchEvent(new Event('input'));
  };
  // Rendering puts the slider back.
  frame.ontouchend = frame.onpointercancel = update;
  frame.addEventListener('keydown', () => (touch = undefined));
  frame.addEventListener('input', (event) => touch && event.stopPropagation(), true);
}
