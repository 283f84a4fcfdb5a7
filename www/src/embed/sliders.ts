import type { ElementContext } from '../figure/element';

/** In CSS pixels: how far sideways a finger goes before a slider follows it. */
const SLOP = 8;

/**
 * Makes sliders wait for a tap or a sideways drag. By default they jump to a touch that may be the start of a scroll.
 */
export function leaveSwipesToPage({ frame, update }: ElementContext): void {
  let touch: PointerEvent | undefined;
  frame.onpointerdown = (event): void => {
    touch = event.pointerType === 'touch' && (event.target as Element).matches('input') ? event : undefined;
  };
  frame.onpointermove = frame.onpointerup = ({ type, clientX, target }): void => {
    if (!touch || (type === 'pointermove' && Math.abs(clientX - touch.clientX) < SLOP)) return;
    touch = undefined;
    target?.dispatchEvent(new Event('input'));
  };
  // Rendering resets the slider's position.
  frame.ontouchend = frame.onpointercancel = update;
  frame.addEventListener('keydown', () => (touch = undefined));
  frame.addEventListener('input', (event) => touch && event.stopPropagation(), true);
}
