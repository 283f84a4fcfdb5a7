// "Your code": the editor, the judge, the debugger, and checking a program that runs elsewhere. The Judge button
// (`card.ts`) calls `controller.ts`, which runs the stress test (`judge.ts`). `failing-input.ts` shows a failure,
// `debug-session.ts` records the program on it, and `stage.ts` shows that recording.
// Languages are registered in `runner/languages/index.ts`.

import { html } from 'lit/html.js';
import icon from 'lucide-static/icons/code.svg';
import { type App, feature } from '../../app/feature';
import { loadScript } from '../../app/load-script';
import { memo } from '../../app/memo';
import { readFile } from '../../app/read-file';
import { withLineFeeds } from '../../app/run-link';
import type { SavedItem } from '../../app/saved/item';
import { button, closeDialog } from '../../app/widgets';
import { read, sampleInPost } from '../../engine/playground';
import { seekToLine } from '../../figure/host';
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
import { currentLine } from './current-line';
import { DebugSession } from './debug-session';
import { editCode } from './editing';
import type * as Loaded from './editor';
import { en, type Words } from './en';
import { FailingInput, isShown } from './failing-input';
import { openFloodFill } from './flood-fill';
import { openProgram } from './open-program';
import { sampleCard, setSampleText } from './sample-card';
import { setSetupText } from './search/setup';
import { Stage } from './stage';
import { crashCauseOf } from './state';
import { statementCard } from './statement';
import { verdict } from './verdict';
import { zh } from './zh';

/** A file with a source extension may hold only a maze, as an array. */
const isSourceFile = (text: string, name: string | undefined): boolean =>
  Boolean(languageOfFile(name)) && text.length <= MAX_SOURCE_LENGTH && 'refusal' in read(text);

function makeEditor(
  app: App<Words>,
  controller: CodeController,
  breakLines: Set<number>,
  { Editor }: typeof Loaded,
): Loaded.Editor {
  return new Editor({
    onEdit: (text, change) => {
      const { code } = app.state;
      editCode(app.store, { text, language: code ? code.language : controller.state.starterLanguage }, change);
    },
    onJudge: () => void controller.judge(),
    onLine: (line) => seekToLine(app.store, line),
    onBreakpoints: (lines) => {
      breakLines.clear();
      for (const line of lines) breakLines.add(line);
      app.store.notify();
    },
    onPaste: (pasted, rest) => {
      // A complete program replaces the current one, while a fragment is inserted at the caret.
      const isComplete = !app.state.code || !rest.trim() || (isCompleteProgram(pasted) && isCompleteProgram(rest));
      return isComplete && isSource(pasted) && app.offer(pasted);
    },
  });
}

export const code = feature({ en, zh }, (app) => {
  const { store } = app;
  const controller = new CodeController(store, new Runner());
  const debugSession = new DebugSession(app, controller);
  const failingInput = new FailingInput(controller, () => void debugSession.start());
  const showFailingInput = (): void => failingInput.show();
  controller.onFailure = (): unknown => (app.state.sample ? debugSession.start() : showFailingInput());
  const stage = new Stage(app, debugSession);
  let loaded: LoadedEditor;
  let editor: Loaded.Editor | undefined;
  let savedItem: SavedItem | undefined;

  const handleProgram = (text: string, name?: string): boolean => {
    if (!isSource(text) && !isSourceFile(text, name)) return false;
    closeDialog();
    openProgram(controller, text, name);
    return true;
  };
  /** In a problem outside the catalog, any other text is its input, or a statement with its sample. */
  const handleText = (text: string, name?: string): boolean => {
    if (handleProgram(text, name)) return true;
    if (!app.state.sample) return false;
    const sample = text.length <= MAX_SOURCE_LENGTH ? sampleInPost(withLineFeeds(text)) : undefined;
    setSampleText(app, 'input', sample?.input ?? withLineFeeds(text), 'replacement');
    if (sample) setSampleText(app, 'expected', sample.expected, 'other');
    return true;
  };
  const open = async (event: Event, use: (text: string, name: string) => void): Promise<void> => {
    const picker = event.target as HTMLInputElement;
    const [file] = picker.files ?? [];
    const found = file && file.size <= MAX_SOURCE_LENGTH ? await readFile(file) : undefined;
    picker.value = '';
    if (!file) return;
    if (found && 'text' in found && !found.text.includes('\0')) use(found.text, file.name);
    else if (found && 'fault' in found && found.fault === 'no-reader')
      store.showNotice({ text: () => app.words.noReader });
    else store.showNotice({ text: () => app.words.notSource(file.name) });
  };
  // A program that is pasted or dropped into the maze's text box goes to the editor instead.
  const intercept = (event: Event, data: DataTransfer | null): void => {
    if ((event.target as Element).matches?.('#input') && handleProgram(data?.getData('text/plain') ?? ''))
      event.preventDefault();
  };
  document.addEventListener('paste', (event) => intercept(event, event.clipboardData), true);
  document.addEventListener('drop', (event) => intercept(event, event.dataTransfer), true);

  document.addEventListener('keydown', (event) => debugSession.view?.onKey(event));

  // Opening an item that has code also opens the editor. A problem outside the catalog has nothing to show without it.
  store.listeners.add(() => {
    const isNew = store.state.item !== savedItem;
    savedItem = store.state.item;
    if (((isNew && store.state.code) || store.state.sample) && !store.isCoding) controller.setOpen(true);
    debugSession.sync();
  });
  const loadEditor = async (): Promise<void> => {
    loaded = undefined;
    store.notify();
    try {
      const module = await loadScript<typeof Loaded>('editor.js');
      editor = makeEditor(app, controller, debugSession.breakLines, module);
      loaded = { element: editor.element, examples: module.EXAMPLES, reindent: () => editor?.reindent() };
    } catch {
      loaded = { retry: loadEditor };
    }
    store.notify();
  };
  const startEditor = memo(loadEditor);
  const checkDownloads = memo((language: LanguageId) => controller.checkDownloads(language));
  const revealResult = memo(
    (result: unknown) => result && document.getElementById('verdict')?.scrollIntoView({ block: 'nearest' }),
  );

  const goTo = (line: number): void => {
    editor?.goTo(line);
    if (app.model.run?.lines[app.model.step] !== line) seekToLine(store, line);
  };
  const verdictBox = (): unknown =>
    store.isCoding ? verdict({ app, controller, debugSession, showFailingInput, goTo }) : '';

  return {
    handleText,
    header: () =>
      html`${button(app.words.title, icon, () => controller.setOpen(!store.isCoding || Boolean(app.state.sample)), { pressed: store.isCoding })}
        <input id="code-file" type="file" hidden @change=${(event: Event) => open(event, (text, name) => openProgram(controller, text, name))}>
        ${app.state.sample ? html`<input id="reference-file" type="file" hidden @change=${(event: Event) => open(event, (text) => setSetupText(app, 'reference', text, 'replacement'))}>` : ''}`,
    beside: () =>
      store.isCoding
        ? html`<div class="beside">${codeCard(app, controller, debugSession, loaded)}${app.state.sample ? sampleCard(app, controller) : statementCard(app)}</div>`
        : '',
    ways: () => html`<button class="link" @click=${() => openFloodFill(controller)}>${app.words.way}</button>`,
    toolbar: verdictBox,
    stage: (transport) => {
      const { result } = controller.state;
      const isInVerdict = store.isCoding && result?.kind === 'failed' && isShown(app.state, result.failed);
      const content = stage.template(transport, !isInVerdict);
      return content && [verdictBox(), content];
    },
    afterRender: () => {
      stage.paint();
      if (!store.isCoding) return;
      const { source, isCurrent } = controller;
      const { result } = controller.state;
      void startEditor();
      void checkDownloads(source.language);
      revealResult(result);
      const errors = isCurrent && result?.kind === 'compile-failed' && !result.fault ? result.errors : undefined;
      const line = isCurrent ? crashCauseOf(result)?.line : undefined;
      const run = debugSession.view?.run;
      editor?.show({
        ...source,
        openCount: store.openCount,
        label: app.words.editor,
        errors,
        unrunLines: debugSession.unrunLines,
        ...(run ? currentLine(run, app.model.step) : { line, note: '', tests: undefined }),
      });
    },
  };
});
