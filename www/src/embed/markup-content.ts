// An element's content as its markup gives it: started when first seen, and following its attributes.

import { html, type TemplateResult } from 'lit/html.js';
import { load } from '../engine';
import type { Box, Content } from '../figure/element';
import { Figure } from '../figure/figure';
import { figureKeys } from '../figure/figure-keys';
import { act } from '../figure/keyboard';
import { listenToPointers } from '../figure/pointer';
import type { Words } from '../words';
import { type Fault, interpret, isSet, MAZE_ATTRIBUTES, mazeText } from './attributes';
import { EmbeddedMaze } from './embedded-maze';
import styles from './style.css';

export class MarkupContent implements Content {
  readonly styles = styles;
  figure: Figure | undefined;
  private maze: EmbeddedMaze | undefined;
  private fault: Fault | undefined;
  private hasStarted = false;
  /** Playing waits while the element is out of sight. */
  private wantsToPlay = false;

  constructor(private readonly box: Box) {
    box.frame.onkeydown = (event): void => {
      if (this.figure) act(event, figureKeys(this.figure, event.target));
    };
  }

  connect(signal: AbortSignal): void {
    const sight = new IntersectionObserver((entries) => this.onSight(entries.at(-1)?.isIntersecting), {
      rootMargin: '80px',
    });
    const markup = new MutationObserver((changes) => {
      if (changes.some(({ attributeName }) => MAZE_ATTRIBUTES.includes(attributeName ?? 'maze'))) this.interpret();
      if (changes.some(({ attributeName }) => attributeName === 'autoplay')) this.autoplay();
    });
    sight.observe(this.box.element);
    markup.observe(this.box.element, { attributes: true, childList: true, characterData: true, subtree: true });
    signal.onabort = (): void => {
      sight.disconnect();
      markup.disconnect();
    };
  }

  disconnect(): void {
    this.close();
    this.hasStarted = false;
  }

  template(words: Words): TemplateResult {
    const { figure, maze, fault } = this;
    if (figure && maze)
      return html`${maze.header(words)}${figure.pane(words)}<footer>${figure.controls(words)}${maze.actions(words, this.interpret)}</footer>`;
    return html`${fault ? html`<p role="alert">${fault(words)}</p>` : ''}<pre tabindex="0">${mazeText(this.box.element)}</pre>`;
  }

  private close(): void {
    this.figure?.close();
    this.maze?.shown.close();
    [this.figure, this.maze] = [undefined, undefined];
  }

  private async onSight(isInSight = false): Promise<void> {
    const player = this.figure?.player;
    if (!isInSight && player?.isPlaying) {
      this.wantsToPlay = true;
      player.pause();
    } else if (isInSight && this.wantsToPlay) {
      this.wantsToPlay = false;
      player?.play();
    }
    if (!isInSight || this.hasStarted) return;
    try {
      await load();
    } catch {
      this.fault = (words) => words.blocked;
      return this.box.update();
    }
    if (this.hasStarted || !this.box.element.isConnected) return;
    this.hasStarted = true;
    this.interpret();
    this.autoplay();
  }

  private autoplay(): void {
    const isWanted = isSet(this.box.element, 'autoplay') && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (isWanted) this.figure?.player.play();
    else this.figure?.player.pause();
  }

  private readonly interpret = (): void => {
    const { element, update } = this.box;
    update();
    if (!this.hasStarted) return;
    const found = interpret(element);
    this.fault = typeof found === 'function' ? found : undefined;
    this.figure?.player.pause();
    if (typeof found === 'function') {
      this.close();
    } else if (this.maze) {
      this.maze.shown.show(...found);
    } else {
      this.maze = new EmbeddedMaze(element, ...found);
      this.figure = new Figure(this.maze, update);
      listenToPointers(this.figure.mazeCanvas, true);
    }
  };
}
