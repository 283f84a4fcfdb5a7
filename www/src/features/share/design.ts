// The figure that an author is making. Its preview is a real element, and what is done there goes into the snippet.

import { linkOf } from '../../app/work';
import { MarkupContent } from '../../embed/markup-content';
import { OPTIONS } from '../../embed/options';
import type { Maze, Rule, View } from '../../engine';
import { createElement } from '../../figure/element';
import type { MazeOnShow } from '../../figure/maze-on-show';
import { type Options, optionsFor, type Source, textOf } from './source';

export type Kind = 'player' | 'code' | 'walk' | 'bare' | 'inline';

export interface Choices {
  kind: Kind;
  caption: string;
  paths: string;
  marks: string;
  cell: string;
  showsRoutes: boolean;
  isFromZero: boolean;
  editable: boolean;
  autoplay: boolean;
}

/** A maze's choices outlast the dialog, which a slip can close. */
const earlier = new WeakMap<Maze, Choices>();

export class Design {
  choices: Choices;
  /** One, or two for a comparison. */
  readonly previews: [MarkupContent, ...MarkupContent[]];
  private readonly group: string;
  private readonly original: Maze;

  constructor(
    private maze: Maze,
    private view: View,
    private readonly lessonNames: Record<string, string>,
    private readonly onChange: () => void,
  ) {
    this.original = maze;
    const kind = view.walk ? 'walk' : view.code ? 'code' : 'player';
    this.choices = earlier.get(maze) ?? {
      kind,
      caption: '',
      paths: '',
      marks: '',
      cell: '',
      showsRoutes: true,
      isFromZero: Boolean(view.dress?.isFromZero),
      editable: false,
      autoplay: false,
    };
    // Two comparisons in one post must not share a group.
    this.group = `pair-${linkOf({ mazes: [maze], index: 0, view })
      .slice(-6)
      .toLowerCase()}`;
    this.previews = [this.makePreview(), ...(view.versus ? [this.makePreview()] : [])];
    this.dressPreviews();
  }

  /** What the preview shows, once it has started. */
  get shown(): MazeOnShow | undefined {
    return this.previews[0].maze?.shown;
  }

  /** The figures as the preview has them now. */
  get sources(): [Source, ...Source[]] {
    const { shown, choices } = this;
    if (shown)
      [this.maze, this.view] = [
        shown.maze,
        { ...this.view, step: shown.view.step, code: shown.view.code ?? this.view.code },
      ];
    const { maze, view } = this;
    // With none of its own routes on show, a figure about turns would lose its slider.
    const isAsked = view.mode !== 'turns' || view.show.includes('withinK') || view.show.includes('fewestTurns');
    const routes: Rule[] = isAsked ? view.show : [...view.show, 'withinK'];
    const isWalk = choices.kind === 'walk';
    const wanted = {
      ...view,
      show: choices.showsRoutes || isWalk ? routes : [],
      step: choices.autoplay || isWalk ? undefined : view.step,
    };
    const [text, own] = [textOf(maze, view), this.ownOptions()];
    if (!view.versus || isWalk) return [{ text, options: optionsFor(text, maze, wanted, own) }];
    const paired = (lesson: string, isFirst: boolean): Source => {
      const shared = new Map([...own].filter(([name]) => isFirst || name !== 'autoplay'));
      shared.set('caption', [this.lessonNames[lesson], !isFirst && own.get('caption')].filter(Boolean).join(' · '));
      const options = optionsFor(
        text,
        maze,
        { ...wanted, lesson },
        new Map([['lesson', lesson], ['group', this.group], ...shared]),
      );
      return { text: isFirst ? text : '', options };
    };
    return [paired(view.lesson, true), paired(view.versus, false)];
  }

  choose(changes: Partial<Choices>): void {
    this.choices = { ...this.choices, ...changes };
    earlier.set(this.original, this.choices);
    this.dressPreviews();
    this.onChange();
  }

  private ownOptions(): Options {
    const { kind, caption, paths, marks, cell, isFromZero, editable, autoplay } = this.choices;
    const options: Options = new Map();
    if (kind !== 'player') options.set(kind, kind === 'code' && this.view.code === 'python' ? 'python' : undefined);
    for (const [name, isOn] of Object.entries({ editable, autoplay: autoplay && kind !== 'walk' }))
      if (isOn) options.set(name, undefined);
    for (const [name, value] of Object.entries({ cell, base: isFromZero ? '0' : '', paths, marks, caption }))
      if (value.trim()) options.set(name, value.trim());
    return options;
  }

  private makePreview(): MarkupContent {
    const [element, content] = createElement((box) => new MarkupContent(box));
    // A click may have chosen the code's language.
    for (const type of ['solve', 'step', 'click']) element.addEventListener(type, this.onChange);
    // It may be out of sight in the dialog, and the downloads wait for it.
    queueMicrotask(() => queueMicrotask(() => content.start()));
    return content;
  }

  private dressPreviews(): void {
    const { sources } = this;
    for (const [index, { element }] of this.previews.entries()) {
      const { text = '', options = new Map() } = sources[index] ?? {};
      if (element.textContent !== text) element.textContent = text;
      for (const name of OPTIONS) {
        const value = options.has(name) ? (options.get(name) ?? '') : null;
        if (value === null) element.removeAttribute(name);
        else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
      }
    }
  }
}
