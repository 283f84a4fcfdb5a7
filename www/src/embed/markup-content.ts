// The content of an element declared in markup. It starts when first visible and follows attribute changes.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Debugger } from '../debugger/debugger';
import debuggerStyles from '../debugger/debugger.css';
import { load, loadAtOnce, type Palette, unpack } from '../engine';
import type { ElementContent, ElementContext } from '../figure/element';
import { Figure } from '../figure/figure';
import { figureKeys } from '../figure/figure-keys';
import { runKeyAction } from '../figure/keyboard';
import { listenToPointers } from '../figure/pointer';
import { narrationSentences } from '../figure/summary';
import type { Words } from '../words';
import { type FigureFault, isOn, mazeText, type ParsedFigure, parseFigure, textOf } from './attributes';
import { EmbeddedMaze, withLimit } from './embedded-maze';
import { MAZE_ATTRIBUTES, VIEW_ATTRIBUTES } from './options';
import { sizedBox } from './sizing';
import { leaveSwipesToPage } from './sliders';
import styles from './style.css';
import { yieldToPage } from './yield';

/** The number of characters shown as a placeholder while a figure starts. More would be slow to lay out. */
const MAX_PLACEHOLDER_LENGTH = 4000;

const contents = new WeakMap<Element, MarkupContent>();
let module: WebAssembly.Module | undefined;
/** Figures start one at a time, so that the page stays responsive between them. */
let starting: Promise<unknown> = Promise.resolve();

/** Fires `change` when a figure is added or removed, or its maze or error changes. */
export const figureChanges = new EventTarget();
const announceChange = (): unknown => figureChanges.dispatchEvent(new Event('change'));

/** The figures under `root`, in document order. */
export const contentsOf = (root: ParentNode): MarkupContent[] =>
  [...root.querySelectorAll('maze-walk')].flatMap((element) => contents.get(element) ?? []);

export class MarkupContent implements ElementContent {
  readonly styles = styles + debuggerStyles;
  readonly element: HTMLElement;
  figure: Figure | undefined;
  maze: EmbeddedMaze | undefined;
  isOffscreen = true;
  isStarting = false;
  fault: FigureFault | undefined;
  private debugger: Debugger | undefined;
  private hasStarted = false;
  /** Whether playback should start once the element is visible. */
  private wantsToPlay = false;
  /** Attribute overrides set by links in the prose. */
  private overrides = new Map<string, string>();

  constructor(private readonly box: ElementContext) {
    this.element = box.element;
    contents.set(box.element, this);
    leaveSwipesToPage(box);
    box.frame.onkeydown = (event): void => {
      this.debugger?.onKey(event);
      if (this.figure) runKeyAction(event, figureKeys(this.figure, event.target));
    };
  }

  /** The figures that share this maze. The first of them defines it. */
  get group(): [MarkupContent, ...MarkupContent[]] {
    const name = this.element.getAttribute('group');
    const all = name ? contentsOf(this.element.getRootNode() as ParentNode) : [];
    const [first = this, ...rest] = all.filter(({ element }) => element.getAttribute('group') === name);
    return [first, ...rest];
  }

  connect(signal: AbortSignal): void {
    announceChange();
    const visibility = new IntersectionObserver((entries) => this.onVisibilityChange(entries.at(-1)?.isIntersecting), {
      rootMargin: '80px',
    });
    const markup = new MutationObserver((changes) => {
      const has = (...names: string[]): boolean =>
        changes.some((change) => names.includes(change.attributeName ?? 'maze'));
      if (has('group', ...MAZE_ATTRIBUTES)) this.reset();
      else if (has(...VIEW_ATTRIBUTES)) this.applyMarkup(this.group.length > 1);
      if (has('id')) announceChange();
      if (has('autoplay')) this.setPlaying(this.shouldAutoplay);
    });
    visibility.observe(this.element);
    markup.observe(this.element, { attributes: true, childList: true, characterData: true, subtree: true });
    const print = (): void => {
      this.isOffscreen = false;
      module ??= loadAtOnce();
      if (module) this.begin();
    };
    // Unpacking starts early because printing cannot wait for it. `start` reports any failure.
    unpack().catch(() => undefined);
    addEventListener('beforeprint', print, { signal });
    // Observing again reports whether the element is visible.
    const observeAgain = (): void => {
      visibility.disconnect();
      visibility.observe(this.element);
    };
    addEventListener('afterprint', observeAgain, { signal });
    signal.onabort = (): void => {
      visibility.disconnect();
      markup.disconnect();
    };
  }

  disconnect(): void {
    this.close();
    this.hasStarted = false;
    announceChange();
  }

  template(words: Words): TemplateResult {
    const model = this.maze?.model;
    const caption = this.element.getAttribute('caption');
    const { isBare, isInline } = model?.view.style ?? {};
    const under = (text: unknown, role?: string): unknown =>
      text && !isInline ? html`<p class="caption" role=${role ?? nothing}>${text}</p>` : '';
    // Even a bare maze must say why a move is refused.
    const narration = isBare && model?.view.walk && narrationSentences(model, words).join(' ');
    return html`<div class="figure" role=${caption ? 'figure' : nothing} aria-label=${caption || nothing}>
      ${sizedBox(this.element, model, this.body(words))}${under(caption)}${under(narration, 'status')}</div>`;
  }

  private body(words: Words): TemplateResult {
    const { figure, maze, fault } = this;
    if (!figure || !maze) {
      // A run's element contains its code, which is a better placeholder than its link.
      const inner = this.element.querySelector('pre');
      const text = (inner ? textOf(inner) : mazeText(this.element)).slice(
        0,
        fault ? undefined : MAX_PLACEHOLDER_LENGTH,
      );
      return html`${fault ? html`<p role="alert">${fault(words)}</p>` : ''}<pre tabindex="0">${text}</pre>`;
    }
    if (this.debugger) return this.runBody(this.debugger, figure, maze, words);
    if (maze.model.view.style?.isBare) return figure.board(words);
    return html`${maze.header(words)}${figure.pane(words)}<footer>${figure.controls(words)}${maze.actions(words, this.reset)}</footer>`;
  }

  private runBody(view: Debugger, figure: Figure, maze: EmbeddedMaze, words: Words): TemplateResult {
    const { source, maze: link } = view.run.recording;
    if (maze.model.view.style?.isBare) return html`<div class="debugger">${view.board(words)}</div>`;
    return html`${link ? maze.header(words) : ''}<div class="debugger">${view.toolbar(words)}
      <div class="scene">${view.board(words)}${source ? figure.codePane.template(words) : ''}</div>${view.notes(words)}
      <footer>${view.controls(words)}${maze.actions(words, this.reset)}</footer>${view.state(words)}</div>`;
  }

  paint(palette: Palette | undefined): void {
    this.debugger?.paint(palette);
    if (this.debugger)
      this.figure?.codePane.scrollToCurrentLine(this.box.frame.querySelector('.scene') ?? this.box.frame);
  }

  /** Resolves once there is a figure or an error. */
  start(): Promise<unknown> {
    if (this.hasStarted || this.fault) return Promise.resolve();
    starting = starting
      .then(async () => {
        module ??= await load();
        await yieldToPage();
        // Solving and painting run in separate tasks.
        this.isStarting = true;
        this.begin();
        await yieldToPage();
      })
      .catch(() => {
        this.fault = (words) => words.blocked;
      })
      .then(() => {
        this.isStarting = false;
        this.box.update();
      });
    return starting;
  }

  setPlaying(isPlaying: boolean): void {
    this.wantsToPlay = isPlaying && !this.figure;
    if (isPlaying) this.figure?.player.play();
    else this.figure?.player.pause();
  }

  /** Parses the element's markup as if these settings were attributes. */
  readWith(settings: [string, string][]): ParsedFigure | FigureFault {
    const requested = new Map(settings);
    return this.read((name) => requested.get(name) ?? (name === 'step' ? '' : this.overrides.get(name)));
  }

  /** Changes the view of the current maze as if these settings were attributes. Invalid settings change nothing. */
  override(settings: [string, string][]): void {
    const { maze } = this;
    const requested = new Map(settings);
    const found = this.readWith(settings);
    if (typeof found === 'function' || !maze) return;
    const { view } = found;
    const { k } = found.maze;
    this.setPlaying(false);
    // Setting k is an edit that the whole group shares. It is the only override that can change the problem.
    const { problem } = requested.has('k') ? view : maze.model.view;
    if (requested.delete('k')) maze.edit({ ...maze.model.maze, k });
    this.overrides = new Map([...this.overrides, ...requested]);
    maze.model.show(withLimit(maze.model.maze, found.maze), { ...view, problem, code: maze.model.view.code });
    maze.setView(maze.model.view);
    announceChange();
  }

  private close(): void {
    this.debugger?.close();
    this.debugger = undefined;
    this.figure?.close();
    this.maze?.model.close();
    this.figure = undefined;
    this.maze = undefined;
  }

  private async onVisibilityChange(isVisible = false): Promise<void> {
    this.isOffscreen = !isVisible;
    this.box.update();
    if (isVisible) {
      await this.start();
      if (this.wantsToPlay) this.setPlaying(true);
    } else if (this.figure?.player.isPlaying) {
      this.setPlaying(false);
      this.wantsToPlay = true;
    }
  }

  /** A group starts together, because its figures play in step. */
  private begin(): void {
    for (const member of this.group) {
      member.box.update();
      if (member.hasStarted || !member.element.isConnected) continue;
      member.hasStarted = true;
      member.applyMarkup(true);
      member.wantsToPlay ||= member.shouldAutoplay;
    }
  }

  private get shouldAutoplay(): boolean {
    return isOn(this.element.getAttribute('autoplay')) && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  /** An empty override removes an attribute. */
  private read(override?: (name: string) => string | undefined): ParsedFigure | FigureFault {
    const [{ element }] = this.group;
    return parseFigure(mazeText(element), (name) => {
      const value = override?.(name);
      return value === undefined
        ? (MAZE_ATTRIBUTES.includes(name) ? element : this.element).getAttribute(name)
        : value || null;
    });
  }

  private readonly reset = (): void => {
    for (const member of this.group) member.applyMarkup(member !== this.group[0]);
  };

  /** Applies the markup. With `keepsEdits`, the group's current maze is kept. */
  private applyMarkup(keepsEdits: boolean): void {
    const { update } = this.box;
    update();
    announceChange();
    if (!this.hasStarted || !module) return;
    const found = this.read();
    this.overrides.clear();
    this.fault = typeof found === 'function' ? found : undefined;
    this.figure?.player.pause();
    if (typeof found === 'function') {
      this.close();
      return;
    }
    const edited = keepsEdits && this.group[0].maze?.model.maze;
    if (edited) found.maze = withLimit(edited, found.maze);
    // Parser warnings go to the console because they are for the author, not for readers.
    else for (const warning of found.warnings) console.warn(`mazewalk: ${warning}`, this.element);
    this.maze?.model.show(found.maze, found.view);
    this.maze ??= new EmbeddedMaze(this.element, () => this.group.flatMap(({ maze }) => maze ?? []), module, found);
    this.maze.model.run = found.run;
    this.figure ??= this.newFigure(this.maze);
    this.debugger?.close();
    this.debugger = found.run && new Debugger(found.run, this.maze, this.figure.player, update);
  }

  private newFigure(maze: EmbeddedMaze): Figure {
    const { model } = maze;
    // A live value must not show the old maze's answer while a worker solves the new maze.
    model.listeners.add(() => model.answer || announceChange());
    const figure = new Figure(maze, this.box.update);
    listenToPointers(figure.mazeCanvas, true);
    return figure;
  }
}
