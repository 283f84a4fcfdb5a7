import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Words } from '../words';
import type { FigureHost } from './host';
import type { Player } from './player';

export const fieldValue = (event: Event): string => (event.target as HTMLInputElement).value;

const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path}/></svg>`;

export function iconButton(
  label: string,
  path: string,
  action: () => void,
  disabled = false,
  id?: string,
): TemplateResult {
  return html`<button id=${id ?? nothing} class="icon" title=${label} aria-label=${label} ?disabled=${disabled} @click=${action}>${icon(path)}</button>`;
}

/** Renders the play, step and seek controls. */
export function playbackControls(
  { model, lastStep: last, isLocked }: FigureHost,
  player: Player,
  words: Words,
): TemplateResult {
  const step = model.view.hidden ? 0 : Math.min(model.view.step ?? last, last);
  const { isPlaying } = player;
  // The number of steps would give away an answer that is being presented.
  const isLastHidden = isLocked && (model.view.hidden || step < last);
  return html`
    ${iconButton(words.back, 'M10 3 5 8l5 5', () => player.step(-1), !last)}
    <button class="play" aria-label=${isPlaying ? words.pause : words.play} ?disabled=${!last} @click=${() => player.toggle()}>
      ${icon(isPlaying ? 'M4 3h2v10H4zM10 3h2v10h-2z' : 'M4 3l9 5-9 5z')}<span>${isPlaying ? words.pause : words.play}</span>
    </button>
    ${iconButton(words.forward, 'm6 3 5 5-5 5', () => player.step(1), !last)}
    <input type="range" id=${model.run ? 'step' : nothing} aria-label=${words.position} max=${last} value=${step} .value=${live(String(step))} ?disabled=${!last}
      @input=${(event: Event) => player.seek(Number(fieldValue(event)))}>
    <span class="position" .style=${`--digits: ${String(last).length}`}>${step}${isLastHidden ? '' : ` / ${last}`}</span>`;
}
