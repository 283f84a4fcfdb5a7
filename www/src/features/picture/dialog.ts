import { html, type TemplateResult } from 'lit/html.js';
import contrast from 'lucide-static/icons/contrast.svg';
import crop from 'lucide-static/icons/crop.svg';
import reset from 'lucide-static/icons/rotate-ccw.svg';
import zoom from 'lucide-static/icons/zoom-in.svg';
import type { App } from '../../app/feature';
import { button, closeDialog, type Dialog, numberField } from '../../app/widgets';
import { withText } from '../../app/work';
import { catalog } from '../../engine/playground';
import type { Words } from './en';
import type { Review } from './review';
import { sheet } from './sheet';

/** The initial value of the row and column fields when no grid was found. */
const DEFAULT_SIDE = 10;

function importMaze({ store }: App, review: Review, text: string, name: string): void {
  closeDialog();
  store.createItem({ ...withText(store.state, text), picture: { unsureCells: review.unsureCells } }, { name });
}

function tools(review: Review, words: Words): TemplateResult {
  const { grid, fault, hints, isCropping, isZoomed } = review;
  const [cols, rows] = hints.size ?? [grid?.cols ?? DEFAULT_SIDE, grid?.rows ?? DEFAULT_SIDE];
  const field = (label: string, value: number, size: (count: number) => [number, number]): TemplateResult => {
    const onChange = (count: number): void => review.search({ size: size(count) });
    const onEnter = (): void => review.set({ isCropping: false });
    return html`<label class="field">${label}${numberField({ label, value, range: [1, catalog().longestSide], onChange, onEnter })}</label>`;
  };
  return html`<div class="row wrap picture-tools">
    <div class="row">
      ${button(words.crop, crop, () => review.set({ isCropping: !isCropping, isZoomed: false }), { label: 'always', pressed: isCropping })}
      ${button(words.swap, contrast, () => review.search({ isSwapped: !hints.isSwapped }), { label: 'always', pressed: hints.isSwapped })}
      ${button(words.zoom, zoom, () => review.set({ isZoomed: !isZoomed, isCropping: false }), { pressed: isZoomed, disabled: !grid })}
    </div>
    <div class="row sides ${grid || fault ? '' : 'unknown'}">
      ${field(words.rows, rows, (count) => [cols, count])}${field(words.cols, cols, (count) => [count, rows])}
      ${button(words.beginAgain, reset, () => review.reset(), { label: 'never' })}
    </div>
  </div>`;
}

function scanStatus(review: Review, words: Words): TemplateResult {
  const { grid, fault } = review;
  if (fault) return html`<p class="error">${words.fault(fault)}</p>`;
  if (!grid) return html`<p>${words.looking}</p>`;
  const unsure = review.unsureCells;
  const showNext = (): void => {
    review.set({ cursor: review.nextUnsure, isCropping: false });
    document.querySelector<HTMLElement>('.picture-sheet canvas')?.focus({ preventScroll: true });
  };
  return html`<p><span class="key wall-key"></span>${words.found(grid.rows, grid.cols)}</p>
    ${
      unsure
        ? html`<p class="doubt"><span class="key unsure-key" aria-hidden="true">?</span>${words.unsure(unsure)}
            <button type="button" class="link" @click=${showNext}>${words.showNext}</button></p>`
        : ''
    }`;
}

export const pictureDialog = (app: App<Words>, review: Review, name: string): Dialog => ({
  title: () => app.words.title,
  close: () => review.close(),
  body() {
    const { words } = app;
    const { grid, isCropping, isSearching } = review;
    return html`${tools(review, words)}${sheet(review, words)}
      <div class="picture-foot" aria-busy=${isSearching}>
        <div>
          <div role="status">${scanStatus(review, words)}</div>
          <p class="hint">${isCropping ? words.cropHint : grid ? words.flipHint : ''}</p>
        </div>
        <div class="row">
          <button type="button" @click=${closeDialog}>${words.cancel}</button>
          <button type="button" class="primary" ?disabled=${!grid || isSearching} @click=${() => review.withText((text) => importMaze(app, review, text, name))}>${words.take}</button>
        </div>
      </div>`;
  },
});
