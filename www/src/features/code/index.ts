// "Your code": the editor, the judge, and checking a program that runs elsewhere.

import { html } from 'lit/html.js';
import icon from 'lucide-static/icons/code.svg';
import { type App, feature } from '../../app/feature';
import { loadScript } from '../../app/load-script';
import { memo } from '../../app/memo';
import type { Piece } from '../../app/pieces/piece';
import { readFile } from '../../app/read-file';
import { button, closeDialog } from '../../app/widgets';
import { read } from '../../engine/playground';
import { seekInRun } from '../../figure/host';
import { codeCard } from './card';
import type * as Loaded from './editor';
import { en, type Words } from './en';
import { isSource, isWholeProgram, LONGEST_SOURCE, languageOfFile } from './source/detect';
import { isShown, verdict } from './verdict';
import { strides, watchBar } from './watch-bar';
import { Watching } from './watching';
import { Workbench } from './workbench';
import { zh } from './zh';

/** A file of that kind may hold only a maze, as an array. */
const isSourceFile = (text: string, name: string | undefined): boolean =>
  Boolean(languageOfFile(name)) && text.length <= LONGEST_SOURCE && 'refusal' in read(text);

function makeEditor(app: App<Words>, bench: Workbench, { Editor }: typeof Loaded): Loaded.Editor {
  return new Editor({
    onEdit: (text, change) => bench.edit(text, change),
    onJudge: () => void bench.judge(),
    onLine: (line) => seekInRun(app.store, (step) => step[0] === line),
    onPaste: (pasted, rest) => {
      // Two programs cannot be one, but a part of one goes in at the caret.
      const isWhole = !app.state.code || !rest.trim() || (isWholeProgram(pasted) && isWholeProgram(rest));
      return isWhole && app.offer(pasted);
    },
  });
}

export const code = feature({ en, zh }, (app) => {
  const [bench, { store }] = [new Workbench(app), app];
  const watching = new Watching(app, bench);
  let editor: Loaded.Editor | undefined;
  let piece: Piece | undefined;

  const take = (text: string, name?: string): boolean => {
    if (!isSource(text) && !isSourceFile(text, name)) return false;
    closeDialog();
    bench.take(text, name);
    return true;
  };
  const open = async (event: Event): Promise<void> => {
    const picker = event.target as HTMLInputElement;
    const [file] = picker.files ?? [];
    const found = file && file.size <= LONGEST_SOURCE ? await readFile(file) : undefined;
    picker.value = '';
    if (!file) return;
    if (found && 'text' in found && !found.text.includes('\0')) bench.take(found.text, file.name);
    else if (found && 'fault' in found && found.fault === 'no-reader') store.tell({ text: () => app.words.noReader });
    else store.tell({ text: () => app.words.notSource(file.name) });
  };
  // The text box is for mazes.
  const intercept = (event: Event, data: DataTransfer | null): void => {
    if ((event.target as Element).matches?.('#input') && take(data?.getData('text/plain') ?? ''))
      event.preventDefault();
  };
  document.addEventListener('paste', (event) => intercept(event, event.clipboardData), true);
  document.addEventListener('drop', (event) => intercept(event, event.dataTransfer), true);

  // A piece that has code opens with it.
  store.listeners.add(() => {
    const isNew = store.state.piece !== piece;
    piece = store.state.piece;
    if (isNew && store.state.code && !store.isCoding) bench.setOpen(true);
    watching.sync();
  });
  const startEditor = memo(async () => {
    try {
      bench.loaded = await loadScript<typeof Loaded>('editor.js');
      editor = makeEditor(app, bench, bench.loaded);
    } catch {
      bench.trouble = 'editor';
    }
    store.notify();
  });
  const lookForFiles = memo((language: Workbench['source']['language']) => bench.lookForFiles(language));
  const revealResult = memo(
    (result: unknown) => result && document.getElementById('verdict')?.scrollIntoView({ block: 'nearest' }),
  );

  return {
    take,
    header: () =>
      html`${button(app.words.title, icon, () => bench.setOpen(!store.isCoding), { pressed: store.isCoding })}
        <input id="code-file" type="file" hidden @change=${open}>`,
    beside: () => (store.isCoding ? codeCard(app, bench, watching, editor?.element) : ''),
    toolbar: () => {
      const { result } = bench;
      const isInVerdict = store.isCoding && result?.kind === 'failed' && isShown({ app }, result.failed);
      return [
        store.isCoding ? verdict(app, bench, watching, (line) => editor?.goTo(line)) : '',
        watchBar(app, watching, !isInVerdict),
      ];
    },
    transport: () => strides(app, watching),
    afterRender: () => {
      if (!store.isCoding) return;
      const { source, result, isCurrent } = bench;
      void startEditor();
      void lookForFiles(source.language);
      revealResult(result);
      const errors = isCurrent && result?.kind === 'refused' ? result.errors : undefined;
      const line = isCurrent && result && 'outcome' in result ? result.outcome?.fault?.line : undefined;
      const step = watching.run?.recording.steps[app.shown.step];
      editor?.show({
        ...source,
        opening: store.openings,
        label: app.words.editor,
        errors,
        line: step?.[0] ?? line,
        note: String(step?.[3] || step?.[2] || ''),
      });
    },
  };
});
