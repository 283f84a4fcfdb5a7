// The line numbers beside the text box. Only those in sight are written, because a text may have a million lines.

/** The line height, which must match widgets.css. */
export const LINE_PIXELS = 19;
/** More than the tallest screen shows, so that a resized box needs no update. */
const MAX_LINES_IN_SIGHT = 200;

export function lineCount(text: string): number {
  let count = 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Call after rendering, and when the box scrolls. */
export function numberLines(box: HTMLElement): void {
  const gutter = box.parentElement?.querySelector<HTMLElement>('.line-numbers');
  if (!gutter) return;
  const skipped = Math.floor(box.scrollTop / LINE_PIXELS);
  const length = Math.min(Number(gutter.dataset.count) - skipped, MAX_LINES_IN_SIGHT);
  const numbers = Array.from({ length }, (_, index) => skipped + index + 1);
  gutter.textContent = numbers.join('\n');
  gutter.style.top = `${skipped * LINE_PIXELS - box.scrollTop}px`;
}
