import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, EditorState, type Extension, type Line } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, type ViewUpdate } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { LanguageId } from '../../../runner/languages';
import { GRAMMARS } from '../../../runner/languages/grammars';
import type { CompilerMessage } from '../../../runner/program';
import type { EditKind } from '../editing';

export interface EditorListener {
  onEdit(text: string, change: EditKind): void;
  /** Called on Ctrl+Enter. */
  onJudge(): void;
  /** Called when a line is clicked. */
  onLine(line: number): void;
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
  /** The line to highlight, and the note to show at its end. */
  line: number | undefined;
  note: string;
}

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
        lineNumbers({ domEventHandlers: { click: (view, block) => pick(view, block.from) } }),
        this.history.of(history()),
        indentOnInput(),
        bracketMatching(),
        indentUnit.of('    '),
        syntaxHighlighting(classHighlighter),
        keymap.of([{ key: 'Mod-Enter', run: judge }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.domEventHandlers({
          paste: (event, view) => handlePaste(event.clipboardData, view),
          drop: (event, view) => handlePaste(event.dataTransfer, view),
          click: (event, view) => pick(view, view.posAtCoords(event)),
        }),
        EditorView.updateListener.of((update) => {
          const { docChanged, transactions, state } = update;
          if (!docChanged || transactions.some((change) => change.annotation(fromOutside))) return;
          this.props.text = state.doc.toString();
          listener.onEdit(this.props.text, changeOf(update));
        }),
        EditorState.tabSize.of(4),
        this.settings.of([]),
        this.highlight.of([]),
      ],
    });
    this.element = this.view.dom;
  }

  show(next: EditorProps): void {
    const { view } = this;
    const before = this.props;
    const { text, language, label, errors, line, note } = next;
    this.props = { ...next };
    if (text !== before.text) {
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      view.dispatch({ changes, annotations: fromOutside.of(true), selection: { anchor: 0 }, scrollIntoView: true });
    }
    // Undo must not reach text that the user did not type here. Taking the extension out empties its history.
    if (text !== before.text || next.openCount !== before.openCount)
      for (const extension of [[], history()]) view.dispatch({ effects: this.history.reconfigure(extension) });
    if (language !== before.language || label !== before.label) {
      const named = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
      view.dispatch({ effects: this.settings.reconfigure([GRAMMARS[language](), named]) });
    }
    if (errors !== before.errors) {
      const marks = (errors ?? []).map(({ line, message }) => {
        const { to, text } = this.lineAt(line);
        return { from: to - text.trimStart().length, to, message, severity: 'error' as const };
      });
      view.dispatch(setDiagnostics(view.state, marks));
    }
    if (line !== before.line || note !== before.note || text !== before.text) {
      view.dispatch({ effects: this.highlight.reconfigure(line ? this.highlightLine(line, note) : []) });
      if (line && line !== before.line && line !== this.picked) this.reveal(line);
    }
    if (line !== before.line) this.picked = undefined;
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
        if (top - 3 * height < scrollTop || top + 4 * height > scrollTop + clientHeight)
          view.scrollDOM.scrollTop = top - clientHeight / 2;
      },
    });
  }

  private lineAt(line: number): Line {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines)));
  }

  private highlightLine(line: number, note: string): Extension {
    const mark = Decoration.line({ attributes: { 'aria-current': 'step', 'data-note': note } });
    return EditorView.decorations.compute(['doc'], ({ doc }) =>
      Decoration.set(mark.range(doc.line(Math.max(1, Math.min(line, doc.lines))).from)),
    );
  }
}
