import { html } from 'lit/html.js';
import icon from 'lucide-static/icons/share-2.svg';
import { feature } from '../../app/feature';
import { button } from '../../app/widgets';
import { ShareDialog } from './dialog';
import { en } from './en';
import { RunDialog } from './run-dialog';
import { zh } from './zh';

export const share = feature({ en, zh }, (app) => ({
  header: () =>
    button(app.words.title, icon, () =>
      app.open(
        app.model.run || app.state.sample || (app.store.isCoding && app.state.code)
          ? new RunDialog(app)
          : new ShareDialog(app),
      ),
    ),
  ways: () => html`<button class="link" @click=${() => app.open(new ShareDialog(app))}>${app.words.way}</button>`,
}));
