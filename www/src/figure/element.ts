// <maze-walk>: a shadow root that follows the page's language and colours. An `ElementContent` renders what is inside.

import { render, type TemplateResult } from 'lit/html.js';
import { type Maze, type MazeReport, type Palette, rules } from '../engine';
import { WORDS, type Words } from '../words';
import controls from './controls.css';
import { colourSensor, exposePalette, isDarkAt, languageAt, paletteAt, watchEnvironment } from './environment';
import type { Figure } from './figure';
import styles from './figure.css';
import lesson from './lesson.css';
import type { MazeModel } from './maze-model';

/** The parts of the element that its content may use. */
export interface ElementContext {
  element: HTMLElement;
  /** The container that the content is rendered into. */
  frame: HTMLElement;
  /** Requests a render. */
  update(): void;
}

export interface ElementContent {
  /** CSS for the shadow root, in addition to the figure's. */
  readonly styles: string;
  /** The figure, or undefined until there is a maze to show. */
  readonly figure: Figure | undefined;
  template(words: Words): TemplateResult;
  /** Whether the element is off screen, so that it needs no pixels. */
  readonly isOffscreen?: boolean;
  /** Whether the content is starting. It requests another render after yielding to the page. */
  readonly isStarting?: boolean;
  /** Paints what is not the figure's own. Without a palette, it frees its pixels. */
  paint?(palette: Palette | undefined): void;
  /** Plays or pauses, even if the figure is not there yet. */
  setPlaying?(isPlaying: boolean): void;
  /** Called when the element joins a page. `signal` aborts when it leaves. */
  connect?(signal: AbortSignal): void;
  /** Called when the element has been removed from the page, and not merely moved. */
  disconnect?(): void;
}

type MakeContent = (box: ElementContext) => ElementContent;

/** Constructed style sheets are not restricted by the page's content policy. */
const sheets = new Map<string, CSSStyleSheet>();

function sheetOf(css: string): CSSStyleSheet {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  return sheet;
}

let makeDefaultContent: MakeContent;
/** A symbol keeps the method out of the public interface. */
const fill = Symbol();

/** Defines the element. `make` creates the content of elements that are declared in markup. */
export function defineElement(make: MakeContent): void {
  makeDefaultContent = make;
  customElements.define('maze-walk', MazeWalk);
}

/** Creates an element with custom content. */
export function createElement<Made extends ElementContent>(make: (box: ElementContext) => Made): [HTMLElement, Made] {
  const element = new MazeWalk();
  return [element, element[fill](make)];
}

class MazeWalk extends HTMLElement {
  readonly #frame = Object.assign(document.createElement('div'), { className: 'frame' });
  #content: ElementContent | undefined;
  #connection: AbortController | undefined;
  #palette: Palette | undefined;
  #isQueued = false;
  #isPaletteStale = false;
  #announced: Maze | undefined;
  #step: number | undefined;
  #result: { maze: Maze; report: MazeReport } | undefined;

  /** A run for a problem outside the catalog has no maze. */
  get #mazeModel(): MazeModel | undefined {
    const model = this.#content?.figure?.host.model;
    return model?.run?.recording.maze === '' ? undefined : model;
  }

  /** Every route of the current maze; `null` until the element has started, and for a bad maze. */
  get result(): MazeReport | null {
    const model = this.#mazeModel;
    if (!model) return null;
    if (this.#result?.maze !== model.maze)
      this.#result = { maze: model.maze, report: model.explanation.report(rules()) };
    return this.#result.report;
  }

  /** The maze as it is now; `null` when `result` is. */
  get text(): string | null {
    const model = this.#mazeModel;
    return model?.explanation.text(model.view) ?? null;
  }

  play(): void {
    this.#content?.setPlaying?.(true);
  }

  pause(): void {
    this.#content?.setPlaying?.(false);
  }

  [fill]<Made extends ElementContent>(make: (box: ElementContext) => Made): Made {
    const root = this.attachShadow({ mode: 'open' });
    const content = make({ element: this, frame: this.#frame, update: this.#update });
    root.adoptedStyleSheets = [controls + styles + lesson, content.styles].map(sheetOf);
    root.append(this.#frame, colourSensor(this.#restyle));
    this.#content = content;
    return content;
  }

  connectedCallback(): void {
    const content = this.#content ?? this[fill](makeDefaultContent);
    // After a move, the element has new ancestors to watch.
    this.#connection?.abort();
    this.#connection = new AbortController();
    content.connect?.(this.#connection.signal);
    watchEnvironment(this, this.#restyle, this.#connection.signal);
    this.#restyle();
  }

  disconnectedCallback(): void {
    // An element that is only being moved keeps its state.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#content?.disconnect?.();
      this.#announced = undefined;
      this.#result = undefined;
      this.#update();
    });
  }

  readonly #restyle = (): void => {
    this.#frame.classList.toggle('dark', isDarkAt(this));
    this.#isPaletteStale = true;
    this.#update();
  };

  /** The palette comes from the engine, which is loaded once there is a figure. */
  #adoptPalette(): void {
    this.#isPaletteStale = false;
    const palette = this.#content?.figure && paletteAt(this);
    if (JSON.stringify(palette) === JSON.stringify(this.#palette)) return;
    this.#palette = palette;
    if (palette) exposePalette(this.#frame, palette);
  }

  /** Schedules one render, however many changes an event makes. */
  readonly #update = (): void => {
    if (this.#isQueued) return;
    this.#isQueued = true;
    queueMicrotask(() => {
      this.#isQueued = false;
      if (this.#content?.isStarting) return;
      const content = this.#content;
      const language = languageAt(this);
      this.#frame.lang = language === 'zh' ? 'zh-Hans' : 'en';
      if (!content?.isOffscreen && (this.#isPaletteStale || !this.#palette)) this.#adoptPalette();
      render(content?.template(WORDS[language]), this.#frame);
      // A slider that has been moved no longer follows its attribute.
      for (const slider of this.#frame.querySelectorAll('input')) slider.value = slider.defaultValue;
      if (content?.isOffscreen) content.figure?.release();
      else if (this.#palette) content?.figure?.paint(this.#palette, WORDS[language]);
      content?.paint?.(content.isOffscreen ? undefined : this.#palette);
      this.#announce();
    });
  };

  #announce(): void {
    const model = this.#content?.figure?.host.model;
    if (!model?.answer) return;
    const { maze, view } = model;
    const earlier = this.#announced;
    const stepBefore = this.#step;
    this.#announced = maze;
    this.#step = view.step;
    // All five routes are solved only if a listener asks for them.
    if (maze !== earlier) this.#fire('solve', () => this.result);
    if (!earlier || view.step === stepBefore) return;
    const { step, lastStep: steps } = model;
    const { subject = model.run?.mazeCellAt(step), line } = model.narration;
    this.#fire('step', () => ({
      step,
      steps,
      row: subject?.row ?? null,
      col: subject?.col ?? null,
      line: line ?? null,
    }));
  }

  #fire(type: string, get: () => unknown): void {
    const event = new CustomEvent(type, { bubbles: true, composed: true });
    this.dispatchEvent(Object.defineProperty(event, 'detail', { get }));
  }
}
