// The address at which the author hosts the script, and perhaps the whole playground. It is entered once and stored.

import { html, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { readStorage, writeStorage } from '../../app/storage';
import { checkbox } from '../../app/widgets';
import { fieldValue } from '../../figure/controls';
import { type Addresses, folderOf, isLocal, isOnWeb, isRelative, ownFolder } from './address';
import type { Words } from './en';

export class AddressField {
  private entered = readStorage('address') ?? '';
  private hasSite = readStorage('address-has-site') === 'true';

  constructor(private readonly app: App<Words>) {}

  /** The author's own copy of the playground. */
  private get ownSite(): string | undefined {
    return this.hasSite ? folderOf(this.entered) : undefined;
  }

  /** A playground that anyone can open, if there is one. */
  get webFolder(): string | undefined {
    const { ownSite } = this;
    return ownSite && isOnWeb(ownSite) ? ownSite : isLocal() ? undefined : ownFolder();
  }

  /** The folder to use for a standalone link. */
  get linkFolder(): string {
    return this.webFolder ?? ownFolder();
  }

  get forPost(): Addresses {
    const script = folderOf(this.entered) ?? ownFolder();
    const site = this.ownSite ?? ownFolder();
    return { script, site, open: script === site ? undefined : isLocal() ? '' : `${site}index.html` };
  }

  private note(): string {
    const { words } = this.app;
    const folder = folderOf(this.entered);
    if (!folder) return this.entered.trim() ? words.badAddress : isLocal() ? words.local : '';
    const use = this.hasSite ? (isOnWeb(folder) ? words.addressTaken : words.pathTaken) : words.scriptTaken(isLocal());
    return isRelative(folder) ? `${use} ${words.relativePath}` : use;
  }

  /** `download` is the button that saves the script. */
  field(download: unknown): TemplateResult {
    const { words, store } = this.app;
    const setAddress = (event: Event): void => {
      this.entered = fieldValue(event);
      writeStorage('address', this.entered);
      store.notify();
    };
    const setHasSite = (hasSite: boolean): void => {
      this.hasSite = hasSite;
      writeStorage('address-has-site', String(hasSite));
      store.notify();
    };
    const note = this.note();
    return html`<div class="notice">
      ${note ? html`<p>${note}</p>` : ''}
      <label class="field">${words.address}<input type="text" inputmode="url" placeholder=${isLocal() ? 'https://example.org/mazewalk/' : ownFolder()} .value=${this.entered} @input=${setAddress}></label>
      ${download}
      ${folderOf(this.entered) ? checkbox(words.hasSite, this.hasSite, setHasSite) : ''}
    </div>`;
  }
}
