// The controls with which an author shapes a figure.

import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { checkbox, select } from '../../app/widgets';
import { fieldValue } from '../../figure/controls';
import type { Design } from './design';
import type { Words } from './en';
import type { SketchTool } from './sketching';

const LANGUAGES = { cpp: 'C++', python: 'Python' };

interface ChoicesContext {
  design: Design;
  words: Words;
  pen: SketchTool;
  setPen(pen: SketchTool): void;
}

export function choices({ design, words, pen, setPen }: ChoicesContext): TemplateResult {
  const { kind, language, paths, marks } = design.choices;
  const flag = (name: 'showsRoutes' | 'isFromZero' | 'editable' | 'autoplay'): TemplateResult =>
    checkbox(words[name], design.choices[name], (isOn) => design.choose({ [name]: isOn }));
  const field = (name: 'caption' | 'paths' | 'marks' | 'cell', example?: string): TemplateResult =>
    html`<label class="field">${words[name]}<input type="text" inputmode=${name === 'cell' ? 'numeric' : nothing} placeholder=${example ?? nothing} .value=${live(design.choices[name])}
      @input=${(event: Event) => design.choose({ [name]: fieldValue(event) })}></label>`;
  const isSketched = pen !== 'none' || paths || marks;
  return html`<div class="choices">
    <label class="field">${words.kind}${select(words.kind, words.kinds, kind, (chosen) => design.choose({ kind: chosen }))}</label>
    ${kind === 'code' ? html`<label class="field">${words.language}${select(words.language, LANGUAGES, language, (chosen) => design.choose({ language: chosen }))}</label>` : ''}
    <label class="field">${words.pen}${select(words.pen, words.pens, pen, setPen)}</label>
    ${field('caption')}${field('cell', words.automatic)}
    ${isSketched ? [field('paths', 'red:SES;blue:ESS'), field('marks', words.markExample)] : ''}
  </div>
  ${pen === 'none' ? '' : html`<p class="hint">${pen === 'mark' ? words.howToMark : words.howToDraw}</p>`}
  <div class="row wrap">
    ${kind === 'walk' ? '' : flag('showsRoutes')}${flag('isFromZero')}
    ${design.canEdit ? flag('editable') : ''}${design.canAutoplay ? flag('autoplay') : ''}
  </div>`;
}
