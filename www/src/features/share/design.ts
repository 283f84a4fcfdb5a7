// The figure that an author is making. It follows from the maze, the view and the choices; the preview only shows it.

import type { App } from '../../app/feature';
import { newId } from '../../app/saved/item';
import { type FigureChoices, isSameJson } from '../../app/saved/record';
import { keyOfMaze, linkOf } from '../../app/work';
import { type FigureFault, parseFigure } from '../../embed/attributes';
import { MarkupContent } from '../../embed/markup-content';
import { OPTIONS } from '../../embed/options';
import type { Maze, Rule, View } from '../../engine';
import { withRoutes } from '../../engine/playground';
import { createElement } from '../../figure/element';
import { type FigureOptions, type FigureSource, optionsFor, settingsOf, textOf } from './source';

const KINDS = ['player', 'code', 'walk', 'bare', 'inline'] as const;

export type FigureKind = (typeof KINDS)[number];

export interface DesignChoices {
  kind: FigureKind;
  language: 'cpp' | 'python';
  caption: string;
  paths: string;
  marks: string;
  cell: string;
  showsRoutes: boolean;
  isFromZero: boolean;
  editable: boolean;
  autoplay: boolean;
}

/** The figure that results from the choices. */
export interface FigureOutput {
  /** One source, or two for a comparison. */
  sources: [FigureSource, ...FigureSource[]];
  /** The first figure as a link's fragment, without its options. */
  fragment: string;
  /** The first figure's initial view, or the error for an invalid choice. */
  view: View | FigureFault;
}

function choicesFor(view: View, saved: Record<string, unknown> = {}): DesignChoices {
  const defaults: DesignChoices = {
    kind: view.walk ? 'walk' : view.code ? 'code' : 'player',
    language: view.code ?? 'cpp',
    caption: '',
    paths: '',
    marks: '',
    cell: '',
    showsRoutes: true,
    isFromZero: Boolean(view.style?.isFromZero),
    editable: false,
    autoplay: false,
  };
  const isValid = ([name, value]: [string, unknown]): boolean =>
    name === 'kind'
      ? KINDS.includes(value as FigureKind)
      : typeof value === typeof defaults[name as keyof DesignChoices];
  return { ...defaults, ...Object.fromEntries(Object.entries(saved).filter(isValid)) };
}

function ownOptions({
  kind,
  language,
  caption,
  paths,
  marks,
  cell,
  isFromZero,
  editable,
  autoplay,
}: DesignChoices): FigureOptions {
  const options: FigureOptions = new Map();
  if (kind !== 'player') options.set(kind, kind === 'code' && language === 'python' ? language : undefined);
  for (const [name, isOn] of Object.entries({ editable, autoplay: autoplay && kind !== 'walk' }))
    if (isOn) options.set(name, undefined);
  for (const [name, value] of Object.entries({ cell, base: isFromZero ? '0' : '', paths, marks, caption }))
    if (value.trim()) options.set(name, value.trim());
  return options;
}

/** Whether the author's routes stand alone. A lesson that was only implied by the answer's routes goes with those. */
function hasOnlyOwnRoutes(view: View, { kind, showsRoutes, paths }: DesignChoices): boolean {
  const isLessonChosen =
    view.step !== undefined || kind === 'code' || view.lesson !== withRoutes(view, view.show).lesson;
  return Boolean(paths.trim()) && !showsRoutes && kind !== 'walk' && !isLessonChosen;
}

function wantedView(view: View, choices: DesignChoices): View {
  const { kind, showsRoutes, autoplay } = choices;
  // With none of its own routes shown, a figure about turns would lose its slider.
  const isAsked = view.mode !== 'turns' || view.show.includes('withinK') || view.show.includes('fewestTurns');
  const routes: Rule[] = isAsked ? view.show : [...view.show, 'withinK'];
  const step = autoplay || kind === 'walk' ? undefined : view.step;
  const wanted = { ...view, show: routes, step, code: undefined, walk: kind === 'walk' ? [] : undefined };
  if (showsRoutes || kind === 'walk') return wanted;
  return { ...wanted, show: [], lesson: hasOnlyOwnRoutes(view, choices) ? '' : view.lesson };
}

export class Design {
  /** The choices that are in effect. A saved one whose control is hidden is not. */
  choices: DesignChoices;
  output: FigureOutput;
  /** One preview for each possible source. */
  readonly previews: [MarkupContent, ...MarkupContent[]];

  /** `isPicture` says whether the figure is to be a picture, which cannot be edited or played. */
  constructor(
    private readonly app: App,
    readonly maze: Maze,
    private readonly view: View,
    private readonly isPicture: () => boolean,
  ) {
    this.choices = this.effectiveChoices();
    this.output = this.make();
    this.previews = [makePreview(), ...(view.versus ? [makePreview()] : [])];
    this.updatePreviews();
  }

  get canEdit(): boolean {
    return !this.isPicture() && this.choices.kind !== 'walk';
  }

  get canAutoplay(): boolean {
    return this.canEdit && !hasOnlyOwnRoutes(this.view, this.choices);
  }

  /** Catches up with the saved choices, which another tab may have changed too. */
  refresh(): void {
    const choices = this.effectiveChoices();
    if (isSameJson(choices, this.choices)) return;
    this.choices = choices;
    this.output = this.make();
    this.updatePreviews();
  }

  choose(changes: Partial<DesignChoices>): void {
    const { store } = this.app;
    // Saving also reads what another tab has saved.
    store.save();
    store.annotateCurrent({
      figures: { ...store.state.item.notes.figures, [this.key]: { ...this.saved, ...changes } },
    });
    this.refresh();
  }

  private get key(): number {
    return keyOfMaze(this.app.state, this.app.state.index);
  }

  private get saved(): FigureChoices | undefined {
    return this.app.state.item.notes.figures?.[this.key];
  }

  private effectiveChoices(): DesignChoices {
    const choices = choicesFor(this.view, this.saved);
    if (this.isPicture()) return { ...choices, editable: false, autoplay: false };
    return hasOnlyOwnRoutes(this.view, choices) ? { ...choices, autoplay: false } : choices;
  }

  private make(): FigureOutput {
    const { maze, view, choices } = this;
    const wanted = wantedView(view, choices);
    const text = textOf(maze, view);
    const own = ownOptions(choices);
    // Two comparisons in one post must not share a group, even if they are of the same maze.
    const group = `pair-${newId().slice(0, 6)}`;
    const paired = (lesson: string, isFirst: boolean): FigureSource => {
      const shared = new Map([...own].filter(([name]) => isFirst || name !== 'autoplay'));
      const caption = [this.app.words.lessons[lesson], !isFirst && own.get('caption')].filter(Boolean).join(' · ');
      const options = new Map([['lesson', lesson], ['group', group], ...shared, ['caption', caption]]);
      return { text: isFirst ? text : '', options: optionsFor(text, maze, { ...wanted, lesson }, options) };
    };
    const sources: FigureOutput['sources'] =
      view.versus && choices.kind !== 'walk'
        ? [paired(view.lesson, true), paired(view.versus, false)]
        : [{ text, options: optionsFor(text, maze, wanted, own) }];
    const found = parseFigure(text, settingsOf(sources[0].options));
    const linked = {
      ...wanted,
      lesson: view.lesson,
      versus: undefined,
    };
    return {
      sources,
      fragment: linkOf({ mazes: [maze], index: 0, view: linked }),
      view: typeof found === 'function' ? found : found.view,
    };
  }

  private updatePreviews(): void {
    for (const [index, { element }] of this.previews.entries()) {
      const { text = '', options = new Map() } = this.output.sources[index] ?? {};
      const settings = settingsOf(options);
      if (element.textContent !== text) element.textContent = text;
      for (const name of OPTIONS) {
        const value = settings(name);
        if (value === null) element.removeAttribute(name);
        else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
      }
    }
  }
}

const makePreview = (): MarkupContent => createElement((box) => new MarkupContent(box))[1];
