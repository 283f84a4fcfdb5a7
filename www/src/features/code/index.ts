// "Your code": the editor, the judge, and checking a program that runs elsewhere. The Judge button (`card.ts`) calls
// `controller.ts`, which runs the stress test (`judge.ts`). `failing-input.ts` shows a failure, `watch-session.ts`
// records the program on it, and `figure/run.ts` turns each recorded step into a frame for `figure/maze-canvas.ts`.
// Languages are registered in `runner/languages/index.ts`.

import { html } from 'lit/html.js';
import icon from 'lucide-static/icons/code.svg';
import { type App, feature } from '../../app/feature';
import { loadScript } from '../../app/load-script';
import { memo } from '../../app/memo';
import { readFile } from '../../app/read-file';
import type { SavedItem } from '../../app/saved/item';
import { button, closeDialog } from '../../app/widgets';
import { read } from '../../engine/playground';
import { seekInRun } from '../../figure/host';
import {
  isCompleteProgram,
  isSource,
  type LanguageId,
  languageOfFile,
  MAX_SOURCE_LENGTH,
} from '../../runner/languages';
import { Runner } from '../../runner/runner';
import { codeCard, type LoadedEditor } from './card';
import { CodeController } from './controller';
import { editCode } from './editing';
import type * as Loaded from './editor';
import { en, type Words } from './en';
import { FailingInput, isShown } from './failing-input';
import { openProgram } from './open-program';
import { verdict } from './verdict';
import { stepUnitPicker, watchBar } from './watch-bar';
import { WatchSession } from './watch-session';
import { zh } from './zh';

/** A file with a source extension may hold only a maze, as an array. */
const isSourceFile = (text: string, name: string | undefined): boolean =>
  Boolean(languageOfFile(name)) && text.length <= MAX_SOURCE_LENGTH && 'refusal' in read(text);

function makeEditor(app: App<Words>, controller: CodeController, { Editor }: typeof Loaded): Loaded.Editor {
  return new Editor({
    onEdit: (text, change) => {
      const { code } = app.state;
      editCode(app.store, { text, language: code ? code.language : controller.state.starterLanguage }, change);
    },
    onJudge: () => void controller.judge(),
    onLine: (line) => seekInRun(app.store, (step) => step[0] === line),
    onPaste: (pasted, rest) => {
      // A complete program replaces the current one, while a fragment is inserted at the caret.
      const isComplete = !app.state.code || !rest.trim() || (isCompleteProgram(pasted) && isCompleteProgram(rest));
      return isComplete && app.offer(pasted);
    },
  });
}

export const code = feature({ en, zh }, (app) => {
  const { store } = app;
  const controller = new CodeController(store, new Runner());
  const watchSession = new WatchSession(app, controller);
  const failingInput = new FailingInput(controller, () => void watchSession.start());
  const showFailingInput = (): void => failingInput.show();
  controller.onFailure = showFailingInput;
  let loaded: LoadedEditor;
  let editor: Loaded.Editor | undefined;
  let savedItem: SavedItem | undefined;

  const handleText = (text: string, name?: string): boolean => {
    if (!isSource(text) && !isSourceFile(text, name)) return false;
    closeDialog();
    openProgram(controller, text, name);
    return true;
  };
  const open = async (event: Event): Promise<void> => {
    const picker = event.target as HTMLInputElement;
    const [file] = picker.files ?? [];
    const found = file && file.size <= MAX_SOURCE_LENGTH ? await readFile(file) : undefined;
    picker.value = '';
    if (!file) return;
    if (found && 'text' in found && !found.text.includes('\0')) openProgram(controller, found.text, file.name);
    else if (found && 'fault' in found && found.fault === 'no-reader')
      store.showNotice({ text: () => app.words.noReader });
    else store.showNotice({ text: () => app.words.notSource(file.name) });
  };
  // A program that is pasted or dropped into the maze's text box goes to the editor instead.
  const intercept = (event: Event, data: DataTransfer | null): void => {
    if ((event.target as Element).matches?.('#input') && handleText(data?.getData('text/plain') ?? ''))
      event.preventDefault();
  };
  document.addEventListener('paste', (event) => intercept(event, event.clipboardData), true);
  document.addEventListener('drop', (event) => intercept(event, event.dataTransfer), true);

  // Opening an item that has code also opens the editor.
  store.listeners.add(() => {
    const isNew = store.state.item !== savedItem;
    savedItem = store.state.item;
    if (isNew && store.state.code && !store.isCoding) controller.setOpen(true);
    watchSession.sync();
  });
  const startEditor = memo(async () => {
    try {
      const module = await loadScript<typeof Loaded>('editor.js');
      editor = makeEditor(app, controller, module);
      loaded = { element: editor.element, examples: module.EXAMPLES };
    } catch {
      loaded = 'failed';
      controller.dispatch({ kind: 'error-reported', error: 'editor' });
    }
    store.notify();
  });
  const checkDownloads = memo((language: LanguageId) => controller.checkDownloads(language));
  const revealResult = memo(
    (result: unknown) => result && document.getElementById('verdict')?.scrollIntoView({ block: 'nearest' }),
  );

  return {
    handleText,
    header: () =>
      html`${button(app.words.title, icon, () => controller.setOpen(!store.isCoding), { pressed: store.isCoding })}
        <input id="code-file" type="file" hidden @change=${open}>`,
    beside: () => (store.isCoding ? codeCard(app, controller, watchSession, loaded) : ''),
    toolbar: () => {
      const { result } = controller.state;
      const isInVerdict = store.isCoding && result?.kind === 'failed' && isShown(app.state, result.failed);
      return [
        store.isCoding
          ? verdict({ app, controller, watchSession, showFailingInput, goTo: (line) => editor?.goTo(line) })
          : '',
        watchBar(app, watchSession, !isInVerdict),
      ];
    },
    transport: () => stepUnitPicker(app, watchSession),
    afterRender: () => {
      if (!store.isCoding) return;
      const { source, isCurrent } = controller;
      const { result } = controller.state;
      void startEditor();
      void checkDownloads(source.language);
      revealResult(result);
      const errors = isCurrent && result?.kind === 'compile-failed' ? result.errors : undefined;
      const line = isCurrent && result && 'outcome' in result ? result.outcome?.fault?.line : undefined;
      const step = watchSession.run?.recording.steps[app.model.step];
      editor?.show({
        ...source,
        openCount: store.openCount,
        label: app.words.editor,
        errors,
        line: step?.[0] ?? line,
        note: String(step?.[3] || step?.[2] || ''),
      });
    },
  };
});
