import type { Player } from './player';

/** Runs the action for an unmodified key, if there is one. Other keys are left to the page. */
export function act(event: KeyboardEvent, actions: Record<string, (() => void) | undefined>): void {
  const action = actions[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  event.preventDefault();
  action();
}

/** Space and the arrows play too, unless the focused control has a use for them. */
export function playbackKeys(player: Player, focused: EventTarget | null | undefined): Record<string, () => void> {
  const isOn = (selector: string): boolean => focused instanceof Element && focused.matches(selector);
  const [toggle, back, onward] = [() => player.toggle(), () => player.step(-1), () => player.step(1)];
  return {
    p: toggle,
    ',': back,
    '.': onward,
    '<': () => player.changeSpeed(-1),
    '>': () => player.changeSpeed(1),
    ...(!isOn('button,summary,select,pre,[type=checkbox]') && { ' ': toggle }),
    ...(!isOn('select,pre,[type=range]') && { arrowleft: back, arrowright: onward }),
  };
}
