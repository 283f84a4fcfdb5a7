// The view of a recording: its arrays, what the step does, the player, and the program's state.

import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Palette, RecordedArray } from '../engine';
import { fieldValue, iconButton, playbackControls } from '../figure/controls';
import type { FigureHost } from '../figure/host';
import { runKeyAction } from '../figure/keyboard';
import type { Player } from '../figure/player';
import { EVENT, isOnBoard, type Run } from '../figure/run';
import type { Words } from '../words';
import { arrayOf, type Element, layerName, placeOf } from './elements';
import { historyPanel, lastWrite, type Selection } from './history';
import { bestColumns, LAYERS_PER_PAGE, layersOnShow } from './layers';
import { legend } from './legend';
import { narrationOf } from './narration';
import { Panel } from './panel';
import { type BoardPlace, MARK, type Picture, paddingOf, pictureOf } from './picture';
import { statePanel } from './state';
import { type Breakpoints, type StepUnit, stopsOf, unitOfKey } from './stepping';
import { usesOf } from './uses';
import { valuesTable } from './values-table';

/** What the cells show in place of their values. */
export interface ArrayOverlay {
  picture(values: Picture, step: number, index: number, layer: number): Picture;
  /** The texts at the two ends of an array's colour scale. */
  scale(step: number, index: number): string[];
  legend(): string;
}

export class Debugger {
  overlay: ArrayOverlay | undefined;
  private readonly breakpoints: Breakpoints;
  private stepUnit: StepUnit = 'line';
  private selection: Selection | undefined;
  private pointed: BoardPlace | undefined;
  /** The layers and the call that the user has turned to, which hold until the step changes. */
  private choices = { step: -1, pages: new Map<number, number>(), depth: undefined as number | undefined };
  private readonly panels: Panel[] = [];
  private layers: [number, number][] = [];
  private readonly resizing: ResizeObserver;

  constructor(
    readonly run: Run,
    private readonly host: FigureHost,
    private readonly player: Player,
    private readonly onChange: () => void,
    breakLines = new Set<number>(),
  ) {
    this.breakpoints = { lines: breakLines, cells: [] };
    this.resizing = new ResizeObserver(onChange);
  }

  /** Keeps what the user chose for an earlier run of the same program. */
  continueFrom({ run, stepUnit }: Debugger): void {
    const earlier = (name: string): number => run.recording.arrays.findIndex((array) => array.name === name);
    const isChanged = (index: number): boolean => index >= 0 && run.shown[index] !== arrayOf(run, index).isShown;
    const { arrays } = this.run.recording;
    this.run.shown = arrays.map(({ name, isShown }) =>
      isChanged(earlier(name)) ? Boolean(run.shown[earlier(name)]) : isShown,
    );
    if (run.background !== run.recording.background)
      this.run.background = arrays.findIndex(({ name }) => name === run.recording.arrays[run.background]?.name);
    this.setStepUnit(stepUnit);
  }

  private get step(): number {
    return Math.min(this.host.model.step, this.run.last);
  }

  private change(update: () => unknown): void {
    update();
    this.onChange();
  }

  private setStepUnit(unit: StepUnit): void {
    this.stepUnit = unit;
    this.run.isStop = stopsOf(this.run, unit, this.breakpoints);
  }

  /** Handles a debugger's usual keys. */
  readonly onKey = (event: KeyboardEvent): void => {
    const unit = unitOfKey(event);
    if (!unit || event.ctrlKey || event.metaKey) return;
    const { run, step } = this;
    event.preventDefault();
    this.player.seek(
      run.find(step, event.altKey ? -1 : 1, stopsOf(run, unit, this.breakpoints)) ?? (event.altKey ? 0 : run.last),
    );
  };

  private select(element: Element | undefined): void {
    this.change(() => {
      this.selection = element && {
        element,
        writes: this.run.writesTo(...element),
        uses: usesOf(this.run, element),
      };
    });
  }

  private panelAt(position: number): Panel {
    const known = this.panels[position];
    if (known) return known;
    const panel: Panel = new Panel(() => this.change(() => this.shareCamera(position)), true);
    const selectAt = (row: number, col: number): void => {
      const [index = 0, layer = 0] = this.layers[position] ?? [];
      const { rows, cols } = arrayOf(this.run, index);
      this.select([
        index,
        (layer * rows + Math.max(0, Math.min(row, rows - 1))) * cols + Math.max(0, Math.min(col, cols - 1)),
      ]);
    };
    const move = (down: number, across: number) => (): void => {
      const [index, cell] = this.selection?.element ?? [];
      const [, row, col] = index === undefined ? [0, -down, -across] : placeOf(arrayOf(this.run, index), cell ?? 0);
      selectAt(row + down, col + across);
    };
    panel.canvas.onclick = (event): void => {
      const cell = panel.elementAt(event);
      if (panel.isTap(event)) cell ? selectAt(cell.row, cell.col) : this.select(undefined);
    };
    panel.canvas.onkeydown = (event): void => {
      if (event.shiftKey)
        runKeyAction(event, {
          arrowup: move(-1, 0),
          arrowdown: move(1, 0),
          arrowleft: move(0, -1),
          arrowright: move(0, 1),
        });
      else if (this.selection) runKeyAction(event, { escape: () => this.select(undefined) });
    };
    this.resizing.observe(panel.canvas);
    this.panels[position] = panel;
    return panel;
  }

  /** Panels of one size zoom and pan together. */
  private shareCamera(position: number): void {
    const size = (at: number): string => {
      const { rows, cols } = arrayOf(this.run, this.layers[at]?.[0] ?? 0);
      return `${rows} ${cols}`;
    };
    for (const [at, panel] of this.panels.entries())
      if (size(at) === size(position)) panel.camera = this.panels[position]?.camera;
  }

  /** The toggles of the arrays, and the choice of background. */
  toolbar({ debugger: words }: Words, extra: unknown = ''): TemplateResult {
    const { run } = this;
    const { arrays } = run.recording;
    const toggle = ({ name }: RecordedArray, index: number): TemplateResult =>
      html`<button data-array=${name || nothing} aria-pressed=${Boolean(run.shown[index])} @click=${() => this.change(() => this.toggle(index))}>${name || words.maze}</button>`;
    const backgrounds = [...arrays.entries()].filter(([, array]) => isOnBoard(array));
    const option = (index: number, name: string): TemplateResult =>
      html`<option value=${index} .selected=${live(index === run.background)}>${name}</option>`;
    const choose = (event: Event): void =>
      this.change(() => Object.assign(run, { background: Number(fieldValue(event)) }));
    const fit = (): void => {
      for (const panel of this.panels) panel.fit();
    };
    return html`<div class="arrays">
      <div role="group" aria-label=${words.arrays}>${arrays.length ? html`<span class="note">${words.arrays}</span>` : ''}${arrays.map(toggle)}</div>
      ${backgrounds.length > 1 ? html`<label class="note">${words.background}<select @change=${choose}>${option(-1, words.noBackground)}${backgrounds.map(([index, { name }]) => option(index, name || words.maze))}</select></label>` : ''}
      ${this.panels.some((panel) => (panel.camera?.zoom ?? 1) > 1) ? iconButton(words.fit, 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4', fit) : ''}${extra}
    </div>`;
  }

  private toggle(index: number): void {
    this.run.shown[index] = !this.run.shown[index];
    for (const panel of this.panels) panel.camera = undefined;
  }

  private title(index: number, layer: number, isFirst: boolean, { debugger: words }: Words): TemplateResult {
    const array = arrayOf(this.run, index);
    const { name, layers, isClipped, width } = array;
    const scale = this.overlay?.scale(this.step, index) ?? (index === this.run.background ? [] : array.scale);
    const scope = this.run.stateAt(this.step).scopes[index];
    const isDeclared = scope !== undefined || !name || this.run.eventsOf(0, EVENT.note).length > 0;
    const turn = (): void =>
      this.change(() =>
        this.choices.pages.set(
          index,
          (Math.ceil(layer / LAYERS_PER_PAGE) + 1) % Math.ceil(layers.length / LAYERS_PER_PAGE),
        ),
      );
    const notes = [scope === 0 && words.outOfScope, !isDeclared && words.notYet, isClipped && words.clipped].filter(
      Boolean,
    );
    return html`<p><code>${layers.length > 1 || width ? layerName(array, layer) : name || words.maze}</code>
      ${isFirst && scale.length ? html`<span class="note">${scale[0]}<i class="scale"></i>${scale[1]}</span>` : ''}
      ${isFirst && layers.length > LAYERS_PER_PAGE ? html`<button class="jump" title=${words.moreLayers} @click=${turn}>${words.layers(LAYERS_PER_PAGE, layers.length)} ›</button>` : ''}
      ${isFirst && notes.length ? html`<span class="note">${notes.join(', ')}</span>` : ''}</p>`;
  }

  /** The arrays on show. `extra` is another panel, which comes first. */
  board(words: Words, extra: unknown = ''): TemplateResult {
    const { run, step } = this;
    if (this.choices.step !== step) this.choices = { step, pages: new Map(), depth: undefined };
    this.layers = layersOnShow(run, step, this.choices.pages);
    const panel = ([index, layer]: [number, number], position: number): TemplateResult => {
      const { canvas } = this.panelAt(position);
      canvas.setAttribute('aria-label', words.debugger.panel(layerName(arrayOf(run, index), layer)));
      return html`<div class="array">${this.title(index, layer, this.layers[position - 1]?.[0] !== index, words)}${canvas}</div>`;
    };
    const table = (_: unknown, index: number): unknown =>
      run.shown[index] && arrayOf(run, index).name
        ? valuesTable(
            run,
            step,
            index,
            this.layers.flatMap(([array, layer]) => (array === index ? layer : [])),
            words,
          )
        : '';
    const hint = run.recording.arrays.length ? words.debugger.noneShown : words.debugger.noArray;
    // Nobody can listen to a table while the run plays, so it waits for a pause.
    return html`<div class="panels">${extra}${this.layers.map(panel)}${this.layers.length || extra ? '' : html`<p class="note">${hint}</p>`}</div>
      <div class="values">${guard([this.player.isPlaying || step, words, String(this.layers)], () => run.recording.arrays.map(table))}</div>`;
  }

  notes(words: Words): TemplateResult {
    const { run, step, player } = this;
    const earlier = player.isPlaying ? '' : lastWrite(run, step, (to) => player.seek(to), words);
    return html`<div class="under">${this.overlay ? html`<p class="marks">${this.overlay.legend()}</p>` : legend(run, step, words)}${earlier}</div><p class="narration" tabindex="0" aria-live=${player.isPlaying ? 'off' : 'polite'}>${narrationOf(run, step, words)}</p>`;
  }

  controls(all: Words): TemplateResult {
    const { host, player } = this;
    const { debugger: words } = all;
    const option = ([unit, name]: [string, string]): TemplateResult =>
      html`<option value=${unit} .selected=${live(unit === this.stepUnit)}>${name}</option>`;
    const units = html`<select aria-label=${words.stepUnit} title=${words.stepKeys} @change=${(event: Event) => this.setStepUnit(fieldValue(event) as StepUnit)}>${Object.entries(words.stepUnits).map(option)}</select>`;
    return html`${iconButton(words.first, 'M3 3v10M12 3 7 8l5 5', () => player.seek(0))}${playbackControls(host, player, all)}
      ${iconButton(words.last, 'M13 3v10M4 3l5 5-5 5', () => player.seek(undefined), false, 'last-step')}${this.run.recording.source ? units : ''}`;
  }

  state(words: Words): unknown {
    const { run, step, selection } = this;
    const { cells } = this.breakpoints;
    const at = cells.findIndex((cell) => String(cell) === String(selection?.element));
    const history =
      selection &&
      historyPanel(
        run,
        step,
        selection,
        {
          seek: (to) => this.player.seek(to),
          isBreakpoint: at >= 0,
          toggleBreakpoint: () => this.change(() => (at < 0 ? cells.push(selection.element) : cells.splice(at, 1))),
          close: () => this.select(undefined),
        },
        words,
      );
    if (!run.recording.source && !history) return '';
    return statePanel(
      run,
      step,
      {
        chosenDepth: this.choices.depth,
        seek: (to) => this.player.seek(to),
        chooseDepth: (depth) => this.change(() => Object.assign(this.choices, { depth })),
        point: (pointed) => this.change(() => Object.assign(this, { pointed })),
      },
      words,
      history,
    );
  }

  /** Call after the templates have been rendered. Without a palette, the pixels are freed. */
  paint(palette: Palette | undefined): void {
    const { run, step, pointed, selection } = this;
    const box = this.panels[0]?.canvas.closest<HTMLElement>('.panels');
    if (!palette || !box) {
      for (const panel of this.panels) panel.release();
      return;
    }
    const longest = (side: 'rows' | 'cols'): number =>
      Math.max(1, ...this.layers.map(([index]) => arrayOf(run, index)[side]));
    box.style.setProperty(
      '--columns',
      String(bestColumns(box.childElementCount, [longest('rows'), longest('cols')], box.clientWidth, box.clientHeight)),
    );
    for (const [position, [index, layer]] of this.layers.entries()) {
      const picture = (): Picture => {
        const values = pictureOf(run, step, index, layer, pointed);
        const made = this.overlay?.picture(values, step, index, layer) ?? values;
        const [ownLayer, row, col] = placeOf(arrayOf(run, index), selection?.element[1] ?? 0);
        if (selection?.element[0] === index && ownLayer === layer)
          made.marks.unshift(MARK.pointed, row + paddingOf(run, index), col + paddingOf(run, index), 0);
        return made;
      };
      this.panels[position]?.paint(
        [step, index, layer, run.background, pointed, selection, this.overlay],
        picture,
        palette,
      );
    }
  }

  close(): void {
    this.resizing.disconnect();
    this.paint(undefined);
  }
}
