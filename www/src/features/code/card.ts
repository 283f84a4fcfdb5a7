// The card with the code and its buttons.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import more from 'lucide-static/icons/ellipsis.svg';
import play from 'lucide-static/icons/play.svg';
import type { App } from '../../app/feature';
import { icon, menu, select } from '../../app/widgets';
import { LANGUAGE_NAMES } from '../../runner/program';
import { say } from '../../words';
import { ElsewhereDialog } from './elsewhere';
import type { Words } from './en';
import type { Activity } from './judge';
import { workings } from './watch-bar';
import type { Watching } from './watching';
import type { Workbench } from './workbench';

const item = (title: string, note: string, action: () => void): TemplateResult =>
  html`<button class="item" @click=${action}><b>${title}</b><span class="hint">${note}</span></button>`;

function moreMenu(app: App<Words>, bench: Workbench, watching: Watching): TemplateResult {
  const { words } = app;
  const examples = bench.loaded?.EXAMPLES[bench.problem]?.map(([name, language, text]) =>
    item(words.examples[name], words.exampleNote(LANGUAGE_NAMES[language]), () =>
      bench.bring({ text, language }, undefined, true),
    ),
  );
  const content = html`${item(words.openSource, words.openSourceNote, () => document.getElementById('code-file')?.click())}
    ${item(words.elsewhere, words.elsewhereNote, () => app.open(new ElsewhereDialog(app, watching)))}${examples && html`<hr>${examples}`}`;
  return menu(words.more, more, content);
}

function progress({ words }: App<Words>, bench: Workbench, activity: Activity): TemplateResult {
  const label = say(words.activities, activity);
  const share = 'done' in activity ? activity.done / activity.of : undefined;
  return html`<div class="activity">
    <span class="hint">${label}</span>
    <progress aria-label=${label} value=${share ?? nothing}></progress>
    <button id="stop" @click=${() => bench.stop()}>${activity.kind === 'fetching' ? words.cancel : words.stop}</button>
  </div>`;
}

function status(app: App<Words>, bench: Workbench, watching: Watching): unknown {
  const [{ words }, { activity, trouble, bytes, source }] = [app, bench];
  if (activity) return progress(app, bench, activity);
  if (trouble === 'stopped') return html`<p class="hint" role="status">${words.troubles.stopped}</p>`;
  if (trouble)
    return html`<div class="notice">
      <p role="alert">${typeof trouble === 'string' ? words.troubles[trouble] : words.broke(trouble.message)}</p>
      <button @click=${() => app.open(new ElsewhereDialog(app, watching))}>${words.elsewhere}</button>
    </div>`;
  const invitation = app.state.code ? '' : words.invitation;
  return bytes || invitation
    ? html`<p class="hint">${invitation} ${bytes ? words.willFetch(source.language === 'python', bytes) : ''}</p>`
    : '';
}

function mends({ words, state, store }: App<Words>, { mended }: Workbench): unknown {
  if (!mended?.mends.length || mended.text !== state.code?.text) return '';
  const restore = (): void =>
    store.commit({ ...state, code: { ...state.code, text: mended.given.replace(/\r\n?/g, '\n') } });
  return html`<p id="mended" class="hint" role="status">
    ${words.mended(mended.mends.map((name) => words.mends[name]))} <button class="link" @click=${restore}>${words.asGiven}</button>
  </p>`;
}

export function codeCard(
  app: App<Words>,
  bench: Workbench,
  watching: Watching,
  editor: HTMLElement | undefined,
): TemplateResult {
  const { words } = app;
  const fallback = bench.trouble === 'editor' ? html`<pre tabindex="0">${bench.source.text}</pre>` : '';
  return html`<section class="card workbench" aria-label=${words.title}>
    <div class="row wrap actions">
      <button id="judge" class="primary" title="Ctrl+Enter" @click=${() => bench.judge()}>${icon(play)}${words.judge}</button>
      <button @click=${() => bench.run()}>${words.runHere}</button>
      <button aria-pressed=${watching.isOn} @click=${() => (watching.isOn ? watching.stop() : watching.start())}>${words.watch.title}</button>
      <span class="gap"></span>
      ${select(words.language, LANGUAGE_NAMES, bench.source.language, (language) => bench.choose(language))}
      ${moreMenu(app, bench, watching)}
    </div>
    ${status(app, bench, watching)}${mends(app, bench)}
    <div class="source">${editor ?? fallback}</div>
    ${workings(app, watching)}
  </section>`;
}
