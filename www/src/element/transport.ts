import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import type { Words } from '../words';
import { type Player, SPEEDS } from './player';
import type { Stage } from './stage';

export const fieldValue = (event: Event): string => (event.target as HTMLInputElement).value;

const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path}/></svg>`;

export function iconButton(label: string, path: string, action: () => void, disabled = false): TemplateResult {
  return html`<button class="icon" title=${label} aria-label=${label} ?disabled=${disabled} @click=${action}>${icon(path)}</button>`;
}

/** Play, step and scrub. The playground also has the position, the speed and a way back to the answer. */
export function transport(stage: Stage, player: Player, words: Words, isFull: boolean): TemplateResult {
  const last = stage.lastStep;
  const step = Math.min(stage.view.step ?? last, last);
  const { isPlaying } = player;
  const setSpeed = (event: Event): void => {
    player.speed = Number(fieldValue(event));
  };
  const extras = (): TemplateResult => html`
    <span class="position">${step} / ${last}</span>
    ${iconButton(words.toAnswer, 'M3 8.5l3.5 3.5L13 4.5', () => player.seek(undefined), stage.view.step === undefined)}
    <select aria-label=${words.speed} @change=${setSpeed}>
      ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === player.speed}>${speed}×</option>`)}
    </select>`;
  return html`
    ${iconButton(words.back, 'M10 3 5 8l5 5', () => player.step(-1), !last)}
    <button class="play" aria-label=${isPlaying ? words.pause : words.play} ?disabled=${!last} @click=${() => player.toggle()}>
      ${icon(isPlaying ? 'M4 3h2v10H4zM10 3h2v10h-2z' : 'M4 3l9 5-9 5z')}<span>${isPlaying ? words.pause : words.play}</span>
    </button>
    ${iconButton(words.forward, 'm6 3 5 5-5 5', () => player.step(1), !last)}
    <input type="range" aria-label=${words.position} max=${last} .value=${live(String(step))} ?disabled=${!last}
      @input=${(event: Event) => player.seek(Number(fieldValue(event)))}>
    ${isFull ? extras() : ''}`;
}
