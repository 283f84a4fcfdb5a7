import { html, render, type TemplateResult } from 'lit/html.js';
import { load, type Maze, type MazeReport, type Palette, RULES, report } from '../engine';
import { WORDS, type Words } from '../words';
import { type Fault, interpret, MAZE_ATTRIBUTES, mazeText } from './attributes';
import controls from './controls.css';
import styles from './element.css';
import { Guest, isSet } from './guest';
import { act, playbackKeys } from './keyboard';
import { Scene } from './scene';
import type { Director } from './stage';
import { exposePalette, isDarkAt, languageAt, paletteAt, watchSurroundings } from './surroundings';

/** How the playground takes an element over. A symbol keeps it out of the public interface. */
export const direct = Symbol();

let sheet: CSSStyleSheet | undefined;

export class MazeWalk extends HTMLElement {
  readonly #frame = document.createElement('div');
  #connection: AbortController | undefined;
  #scene: Scene | undefined;
  #fault: Fault | undefined;
  #palette: Palette | undefined;
  #hasStarted = false;
  #isQueued = false;
  /** Autoplay waits until the element is in sight, and goes on when it comes back. */
  #wantsToPlay = false;
  #announced: Maze | undefined;
  #result: MazeReport | undefined;

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    // A constructed sheet needs no leave from the page's content policy.
    sheet ??= new CSSStyleSheet();
    if (!sheet.cssRules.length) sheet.replaceSync(controls + styles);
    root.adoptedStyleSheets = [sheet];
    root.append(this.#frame);
    this.#frame.className = 'frame guest';
    this.#frame.onkeydown = (event): void => {
      if (this.#scene?.director.isGuest) act(event, playbackKeys(this.#scene.player, event.target));
    };
  }

  /** Every route of the maze on show; `null` until the element has started, and for a bad maze. */
  get result(): MazeReport | null {
    const maze = this.#scene?.director.stage.maze;
    if (!maze) return null;
    if (maze !== this.#announced) return report(maze, [...RULES]);
    this.#result ??= report(maze, [...RULES]);
    return this.#result;
  }

  [direct](director: Director): Scene {
    this.#frame.className = 'frame';
    this.#hasStarted = true;
    this.#scene = new Scene(director, this.#update);
    this.#restyle();
    return this.#scene;
  }

  connectedCallback(): void {
    // After a move, the element has new ancestors to watch.
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const sight = new IntersectionObserver((entries) => this.#onSight(entries.at(-1)?.isIntersecting), {
      rootMargin: '80px',
    });
    const markup = new MutationObserver((changes) => {
      const isChanged = ({ attributeName }: MutationRecord): boolean =>
        MAZE_ATTRIBUTES.includes(attributeName ?? 'maze');
      if (changes.some(isChanged)) this.#interpret();
      if (changes.some(({ attributeName }) => attributeName === 'autoplay')) this.#autoplay();
    });
    sight.observe(this);
    markup.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
    watchSurroundings(this, this.#restyle, signal);
    signal.onabort = (): void => {
      sight.disconnect();
      markup.disconnect();
    };
    this.#restyle();
  }

  disconnectedCallback(): void {
    // An element that is only being moved keeps its state.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#close();
      [this.#connection, this.#hasStarted] = [undefined, false];
      this.#update();
    });
  }

  #close(): void {
    this.#scene?.close();
    if (this.#scene?.director instanceof Guest) this.#scene.director.stage.close();
    [this.#scene, this.#announced, this.#result] = [undefined, undefined, undefined];
  }

  async #onSight(isInSight = false): Promise<void> {
    const player = this.#scene?.player;
    if (!isInSight && player?.isPlaying) {
      this.#wantsToPlay = true;
      player.pause();
    } else if (isInSight && this.#wantsToPlay) {
      this.#wantsToPlay = false;
      player?.play();
    }
    if (!isInSight || this.#hasStarted) return;
    try {
      await load();
    } catch {
      this.#fault = (words) => words.blocked;
      return this.#update();
    }
    if (this.#hasStarted || !this.isConnected) return;
    this.#hasStarted = true;
    this.#interpret();
    this.#autoplay();
  }

  #autoplay(): void {
    if (isSet(this, 'autoplay') && !matchMedia('(prefers-reduced-motion: reduce)').matches) this.#scene?.player.play();
    else this.#scene?.player.pause();
  }

  readonly #interpret = (): void => {
    this.#update();
    if (!this.#hasStarted || this.#scene?.director.isGuest === false) return;
    const found = interpret(this);
    this.#fault = typeof found === 'function' ? found : undefined;
    this.#scene?.player.pause();
    if (typeof found === 'function') this.#close();
    else if (this.#scene) this.#scene.director.stage.show(...found);
    else this.#scene = new Scene(new Guest(this, ...found), this.#update);
    this.#restyle();
  };

  readonly #restyle = (): void => {
    this.#frame.classList.toggle('dark', isDarkAt(this));
    const palette = this.#hasStarted ? paletteAt(this) : undefined;
    if (palette && JSON.stringify(palette) !== JSON.stringify(this.#palette)) {
      this.#palette = palette;
      exposePalette(this.#frame, palette);
    }
    this.#update();
  };

  /** However many changes one event makes, it is rendered once. */
  readonly #update = (): void => {
    if (this.#isQueued) return;
    this.#isQueued = true;
    queueMicrotask(() => {
      this.#isQueued = false;
      const language = languageAt(this);
      this.#frame.lang = language === 'zh' ? 'zh-Hans' : 'en';
      render(this.#template(WORDS[language]), this.#frame);
      if (this.#palette) this.#scene?.paint(this.#palette, WORDS[language]);
      this.#announce();
    });
  };

  #template(words: Words): TemplateResult {
    const scene = this.#scene;
    if (!scene) {
      const alert = this.#fault ? html`<p role="alert">${this.#fault(words)}</p>` : '';
      return html`${alert}<pre tabindex="0">${mazeText(this)}</pre>`;
    }
    const guest = scene.director instanceof Guest ? scene.director : undefined;
    return html`${guest?.header(words)}${scene.template(words, guest?.actions(words, this.#interpret) ?? html`<slot></slot>`)}`;
  }

  #announce(): void {
    const stage = this.#scene?.director.stage;
    if (!stage?.answer || stage.maze === this.#announced) return;
    [this.#announced, this.#result] = [stage.maze, undefined];
    // All five routes are solved only if a listener asks for them.
    const event = new CustomEvent('solve', { bubbles: true, composed: true });
    this.dispatchEvent(Object.defineProperty(event, 'detail', { get: () => this.result }));
  }
}
