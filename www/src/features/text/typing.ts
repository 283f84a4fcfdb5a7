// Applies an edit in the text box to the work, the undo history and the caret.

import { blankWork } from '../../app/examples';
import type { App } from '../../app/feature';
import { onUndoKeys } from '../../app/shortcuts';
import { shownText } from '../../app/text';
import { refusalOf, type TypedText, type Work, withEditedText, withText } from '../../app/work';
import { type Alphabet, read } from '../../engine/playground';
import type { Words } from './en';

/** Keys that are undone together: a word, or a line of cells, typed or deleted in one place without a pause. */
interface KeyGroup {
  kind: string;
  before: [number, number];
  /** The text that these keys have produced so far. */
  typed?: TypedText | undefined;
  time: number;
  /** Whether the space or line break that ends the word has been typed or deleted. */
  isComplete: boolean;
  /** Whether an input method is still composing. */
  isComposing?: boolean;
}

const PAUSE_MS = 1000;
const KINDS: Record<string, string> = {
  insertText: 'type',
  insertLineBreak: 'type',
  insertCompositionText: 'type',
  deleteContentBackward: 'backspace',
  deleteContentForward: 'delete',
};

/** Named characters belong to their text. The walls, or the marks, are dropped when the last of them is deleted. */
function alphabetFor(typed: TypedText | undefined, text: string): Alphabet | undefined {
  const { walls, marks } = typed?.alphabet ?? {};
  const isIn = (content = '', characters = ''): boolean => [...characters].some((named) => content.includes(named));
  const isDeleted = (characters: string | undefined): boolean =>
    isIn(typed?.text, characters) && !isIn(text, characters);
  if (!typed?.alphabet || !text.trim() || isDeleted(walls)) return undefined;
  return isDeleted(`${marks?.start ?? ''}${marks?.end ?? ''}`) ? { walls } : typed.alphabet;
}

export class Typing {
  private group: KeyGroup | undefined;
  private selection: [number, number] = [0, 0];

  constructor(private readonly app: App<Words>) {}

  readonly beforeInput = (event: InputEvent): void => {
    const box = event.target as HTMLTextAreaElement;
    this.selection = [box.selectionStart, box.selectionEnd];
    // Undo from the context menu or on a phone arrives as a `history` input type.
    if (!event.inputType.startsWith('history')) return;
    event.preventDefault();
    this.stepHistory(event.inputType === 'historyUndo' ? 'undo' : 'redo');
  };

  readonly input = (event: InputEvent): void => {
    const { app, selection } = this;
    const { state } = app;
    const { value: text, selectionEnd: after } = event.target as HTMLTextAreaElement;
    const earlier = shownText(state);
    // One insertion of several lines may be reported several times.
    this.selection = [after, after];
    if (text === earlier) return;
    if (earlier === undefined && (event.isComposing || text.trim().length < 2)) {
      const action = { label: () => app.words.newMaze, run: () => app.store.openUnsaved(blankWork(state.view)) };
      app.store.showNotice({ text: () => app.words.tooLongToType, action });
      return;
    }
    const before = earlier ?? '';
    // All of the text was cut, and is pasted back.
    if (!before.trim() && app.store.restoreReplaced((content) => shownText(content) === text)) return;
    const isComposing =
      event.inputType === 'insertCompositionText' && this.group?.isComposing && this.group.typed === state.typed;
    const untouched = before.slice(0, selection[0]) + before.slice(selection[1]);
    // Emptying the box or typing over all of it starts a new maze, and does not edit this one.
    const isReplaced = !isComposing && (!untouched.trim() || !text.trim());
    const group = this.groupFor(event, selection, before);
    const withCarets = (work: Work): Work => {
      group.typed = { ...(work.typed as TypedText), carets: { before: group.before, after } };
      group.isComposing = event.isComposing;
      return { ...work, typed: group.typed };
    };
    if (isReplaced) {
      app.store.startOver(
        (content) => withCarets(withText(content, text)),
        (content) => content,
        group,
      );
      return;
    }
    const work = withCarets(withEditedText(state, text, alphabetFor(state.typed, text)));
    const pasted = event.inputType === 'insertFromPaste' ? text.slice(selection[0], after) : '';
    if (work.typed && pasted.trim().includes('\n') && refusalOf(work) && 'mazes' in read(pasted))
      work.typed.pasted = { text: pasted, before: state };
    if (event.inputType?.startsWith('delete')) app.store.commitDeletion(work, group);
    else app.store.commitTextEdit(work, group);
  };

  readonly keyDown = (event: KeyboardEvent): void => onUndoKeys(event, (direction) => this.stepHistory(direction));

  readonly compositionEnd = (): void => {
    if (this.group) this.group.isComposing = false;
  };

  private groupFor(
    { inputType, data, isComposing }: InputEvent,
    selection: [number, number],
    earlier: string,
  ): KeyGroup {
    const { group } = this;
    const { typed } = this.app.state;
    const kind = KINDS[inputType];
    const time = performance.now();
    const passed = kind === 'type' ? (data ?? '\n') : (earlier[selection[0] - Number(kind === 'backspace')] ?? '');
    const isGap = /\s/.test(passed);
    const isInPlace =
      inputType === 'insertCompositionText' || isComposing || selection.every((at) => at === typed?.carets?.after);
    const continues =
      group &&
      group.kind === kind &&
      group.typed === typed &&
      isInPlace &&
      (group.isComposing || (time - group.time < PAUSE_MS && (isGap || !group.isComplete)));
    this.group = continues
      ? Object.assign(group, { time, isComplete: isGap })
      : { kind: kind ?? '', before: selection, time, isComplete: isGap };
    return this.group;
  }

  /** Undoes or redoes, and puts the caret where the change was. */
  private stepHistory(direction: 'undo' | 'redo'): void {
    const box = document.getElementById('input') as HTMLTextAreaElement;
    const { app } = this;
    const left = app.state.typed;
    const { selectionStart, selectionEnd, scrollTop, scrollLeft } = box;
    app.store.stepHistory(direction);
    const arrived = app.state.typed;
    const text = shownText(app.state) ?? '';
    if (text === box.value) return;
    const after = arrived?.carets?.after;
    const place =
      direction === 'undo' ? left?.carets?.before : after === undefined ? undefined : ([after, after] as const);
    box.value = text;
    if (document.activeElement === box) box.setSelectionRange(...(place ?? ([selectionStart, selectionEnd] as const)));
    box.scrollTo(scrollLeft, scrollTop);
  }
}
