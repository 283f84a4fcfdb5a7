import type { Figure } from './figure';
import { walkKeys } from './walk';

/** The keys for playback or walking. Space and the arrows are included unless the focused control uses them. */
export function figureKeys(
  { player, host }: Figure,
  focused: EventTarget | null | undefined,
): Record<string, () => void> {
  const isOn = (selector: string): boolean => focused instanceof Element && focused.matches(selector);
  if (host.model.view.walk) return isOn('select,[type=range]') ? {} : walkKeys(host);
  const toggle = () => player.toggle();
  const back = () => player.step(-1);
  const onward = () => player.step(1);
  return {
    p: toggle,
    ',': back,
    '.': onward,
    '<': () => player.changeSpeed(-1),
    '>': () => player.changeSpeed(1),
    ...(!isOn('button,summary,select,pre,[type=checkbox]') && { ' ': toggle }),
    ...(!isOn('select,pre,ol,textarea,[type=range]') && { arrowleft: back, arrowright: onward }),
  };
}
