import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import {
  bracketMatching,
  forceParsing,
  indentOnInput,
  indentRange,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, EditorState, type Extension, type Line } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, type ViewUpdate } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { LanguageId } from '../../../runner/languages';
import { GRAMMARS } from '../../../runner/languages/grammars';
import type { CompilerMessage } from '../../../runner/program';
import type { EditKind } from '../editing';
import { breakpointLines, breakpoints, clearBreakpoints, toggleBreakpoint } from './breakpoints';

export interface EditorListener {
  onEdit(text: string, change: EditKind): void;
  /** Called on Ctrl+Enter. */
  onJudge(): void;
  /** Called when a line is clicked. */
  onLine(line: number): void;
  onBreakpoints(lines: number[]): void;
  /** Returns whether the paste was handled. `rest` is the text that the paste would leave in place. */
  onPaste(pasted: string, rest: string): boolean;
}

export interface EditorProps {
  text: string;
  /** Changes whenever other work is opened, even if that has the same text. */
  openCount: number;
  language: LanguageId;
  label: string;
  errors: CompilerMessage[] | undefined;
  unrunLines: number[];
  /** The line to highlight, and the note to show at its end. */
  line: number | undefined;
  note: string;
  /** The operands of a condition that have been evaluated, by their columns. */
  tests: { line: number; from: number; to: number; isTrue: boolean }[] | undefined;
}

const UNRUN = Decoration.line({ class: 'unrun' });
const PARSING_MS = 2000;

const fromOutside = Annotation.define<boolean>();

function changeOf({ changes, startState }: ViewUpdate): EditKind {
  let inserts = false;
  let keeps = false;
  changes.iterChangedRanges((_from, _to, newFrom, newTo) => {
    inserts ||= newTo > newFrom;
  });
  changes.iterGaps((from, _newFrom, length) => {
    keeps ||= startState.sliceDoc(from, from + length).trim() !== '';
  });
  return keeps ? (inserts ? 'other' : 'deletion') : 'replacement';
}

/** A CodeMirror editor that is driven by `EditorProps`. */
export class Editor {
  readonly element: HTMLElement;
  private readonly view: EditorView;
  private readonly settings = new Compartment();
  private readonly history = new Compartment();
  private readonly highlight = new Compartment();
  private readonly unrun = new Compartment();
  private props: Partial<EditorProps> = {};
  /** The line that was clicked. It is not scrolled, so that it stays under the pointer for a second click. */
  private picked: number | undefined;

  constructor(listener: EditorListener) {
    const judge = (): boolean => {
      listener.onJudge();
      return true;
    };
    const handlePaste = (data: DataTransfer | null, { state }: EditorView): boolean => {
      const { from, to } = state.selection.main;
      // Files are handled by the page.
      if (data?.files.length && !data.getData('text/plain')) return true;
      return listener.onPaste(data?.getData('text/plain') ?? '', state.sliceDoc(0, from) + state.sliceDoc(to));
    };
    const pick = (view: EditorView, at: number | null): boolean => {
      if (at === null || !view.state.selection.main.empty) return false;
      this.picked = view.state.doc.lineAt(at).number;
      listener.onLine(this.picked);
      return false;
    };
    this.view = new EditorView({
      extensions: [
        lineNumbers({ domEventHandlers: { click: (view, block) => toggleBreakpoint(view, block.from) } }),
        breakpoints,
        this.history.of(history()),
        indentOnInput(),
        bracketMatching(),
        EditorView.lineWrapping,
        indentUnit.of('    '),
        syntaxHighlighting(classHighlighter),
        keymap.of([
          { key: 'Mod-Enter', run: judge },
          { key: 'F9', run: (view) => toggleBreakpoint(view, view.state.selection.main.head) },
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        EditorView.domEventHandlers({
          paste: (event, view) => handlePaste(event.clipboardData, view),
          drop: (event, view) => handlePaste(event.dataTransfer, view),
          click: (event, view) => pick(view, view.posAtCoords(event)),
        }),
        EditorView.updateListener.of((update) => {
          const { docChanged, transactions, state } = update;
          if (state.field(breakpoints) !== update.startState.field(breakpoints))
            listener.onBreakpoints(breakpointLines(state));
          if (!docChanged || transactions.some((change) => change.annotation(fromOutside))) return;
          this.props.text = state.doc.toString();
          listener.onEdit(this.props.text, changeOf(update));
        }),
        EditorState.tabSize.of(4),
        this.settings.of([]),
        this.highlight.of([]),
        this.unrun.of([]),
      ],
    });
    this.element = this.view.dom;
  }

  show(next: EditorProps): void {
    const { view } = this;
    const before = this.props;
    const { text, language, label, errors, line, note, tests } = next;
    this.props = { ...next };
    if (text !== before.text) {
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      view.dispatch({
        changes,
        effects: clearBreakpoints.of(null),
        annotations: fromOutside.of(true),
        selection: { anchor: 0 },
        scrollIntoView: true,
      });
    }
    // Undo must not reach text that the user did not type here. Taking the extension out empties its history.
    if (text !== before.text || next.openCount !== before.openCount)
      for (const extension of [[], history()]) view.dispatch({ effects: this.history.reconfigure(extension) });
    if (language !== before.language || label !== before.label) {
      const named = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
      view.dispatch({ effects: this.settings.reconfigure([GRAMMARS[language](), named]) });
    }
    if (next.unrunLines !== before.unrunLines) {
      const marks = next.unrunLines.map((own) => UNRUN.range(this.lineAt(own).from));
      // The marks are dropped at an edit, after which they would be on other lines.
      const { doc } = view.state;
      const own = EditorView.decorations.compute(['doc'], (state) => Decoration.set(state.doc === doc ? marks : []));
      view.dispatch({ effects: this.unrun.reconfigure(own) });
    }
    if (errors !== before.errors) {
      const marks = (errors ?? []).map(({ line, message }) => {
        const { to, text } = this.lineAt(line);
        return { from: to - text.trimStart().length, to, message, severity: 'error' as const };
      });
      view.dispatch(setDiagnostics(view.state, marks));
    }
    if (
      line !== before.line ||
      note !== before.note ||
      JSON.stringify(tests) !== JSON.stringify(before.tests) ||
      text !== before.text
    ) {
      view.dispatch({ effects: this.highlight.reconfigure(line ? this.highlightLine(line, note, tests) : []) });
      if (line && line !== before.line && line !== this.picked) this.reveal(line);
    }
    if (line !== before.line) this.picked = undefined;
  }

  reindent(): void {
    const { view } = this;
    forceParsing(view, view.state.doc.length, PARSING_MS);
    view.dispatch({ changes: indentRange(view.state, 0, view.state.doc.length) });
    view.focus();
  }

  /** Puts the caret on a line. */
  goTo(line: number): void {
    const { to, text } = this.lineAt(line);
    const anchor = to - text.trimStart().length;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    this.view.focus();
  }

  /** Scrolls the code alone, never the page. */
  private reveal(line: number): void {
    const { view } = this;
    view.requestMeasure({
      read: () => view.lineBlockAt(this.lineAt(line).from),
      write: ({ top, height }) => {
        const { scrollTop, clientHeight } = view.scrollDOM;
        // CodeMirror would undo a scroll that is made while it measures lines whose heights have changed.
        if (top - 3 * height < scrollTop || top + 4 * height > scrollTop + clientHeight)
          queueMicrotask(() => view.scrollDOM.scrollTo({ top: top - clientHeight / 2 }));
      },
    });
  }

  private lineAt(line: number): Line {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines)));
  }

  private highlightLine(line: number, note: string, tests: EditorProps['tests'] = []): Extension {
    const mark = Decoration.line({ attributes: { 'aria-current': 'step', 'data-note': note } });
    return EditorView.decorations.compute(['doc'], ({ doc }) => {
      const lineOf = (number: number): Line => doc.line(Math.max(1, Math.min(number, doc.lines)));
      const operands = tests.flatMap(({ line: number, from, to, isTrue }) => {
        const own = lineOf(number);
        const end = Math.min(own.from + to, own.to);
        return from >= 0 && own.from + from < end
          ? Decoration.mark({ attributes: { 'data-truth': String(isTrue) } }).range(own.from + from, end)
          : [];
      });
      return Decoration.set([mark.range(lineOf(line).from), ...operands], true);
    });
  }
}
