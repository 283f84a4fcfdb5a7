// The language and the colours of the page that an element is on.

import { type Palette, palette } from '../engine';
import { type Language, languageOf } from '../words';
import { scratch } from './scratch';

export function languageAt(element: Element): Language {
  return languageOf(element.closest('[lang]:not([lang=""])')?.getAttribute('lang') ?? navigator.language);
}

/** Parses any CSS colour into `0xRRGGBB`. */
function parseColour(colour: string): number {
  // A computed colour nearly always has this form, and a canvas is slow to make.
  const [, ...parts] = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(colour) ?? [];
  if (parts.length) return parts.reduce((sum, part) => sum * 256 + Number(part), 0);
  const context = scratch();
  context.fillStyle = '#000';
  context.fillStyle = colour;
  if (context.fillStyle.startsWith('#')) return Number.parseInt(context.fillStyle.slice(1), 16);
  context.clearRect(0, 0, 1, 1);
  context.fillRect(0, 0, 1, 1);
  return new DataView(context.getImageData(0, 0, 1, 1).data.buffer).getUint32(0) >>> 8;
}

/** Light text means a dark page, however the page sets its theme. */
export function isDarkAt(element: Element): boolean {
  const theme = element.getAttribute('theme')?.toLowerCase();
  if (theme === 'dark' || theme === 'light') return theme === 'dark';
  const text = parseColour(getComputedStyle(element).color);
  return (text >> 16) * 0.3 + ((text >> 8) & 255) * 0.6 + (text & 255) * 0.1 > 140;
}

/** The theme's colours, overridden by any that the page sets as `--maze-walk-*`. */
export function paletteAt(element: Element): Palette {
  const colours = palette(isDarkAt(element));
  const style = getComputedStyle(element);
  for (const name of Object.keys(colours) as (keyof Palette)[]) {
    const chosen = style.getPropertyValue(`--maze-walk-${name}`);
    if (chosen) colours[name] = parseColour(chosen);
  }
  return colours;
}

/** Gives CSS the canvas's colours, as `--wall` and so on. */
export function exposePalette(element: HTMLElement, colours: Palette): void {
  for (const [name, colour] of Object.entries(colours)) {
    element.style.setProperty(`--${name}`, `#${colour.toString(16).padStart(6, '0')}`);
  }
}

/** An element that inherits the page's colours, so that its transition ends whenever they change, by whatever means. */
export function colourSensor(onChange: () => void): HTMLElement {
  return Object.assign(document.createElement('i'), { className: 'sensor', ontransitionend: onChange });
}

/** Calls back when the language, the theme or the pixel ratio may have changed, until `signal` aborts. */
export function watchEnvironment(element: Element, onChange: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(onChange);
  for (let node: Element | null = element; node; node = node.parentElement)
    observer.observe(node, { attributes: true });
  signal.addEventListener('abort', () => observer.disconnect());
  const watchRatio = (): void => {
    const onRatio = (): void => {
      onChange();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onRatio, { signal, once: true });
  };
  watchRatio();
}
