// The site's public address, which the author gives once.

import { html, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { keep, recall } from '../../app/storage';
import { fieldValue } from '../../figure/transport';
import { folderOf, isLocal, ownFolder } from './address';
import type { Words } from './en';

export class Address {
  private given = recall('address') ?? '';

  constructor(private readonly app: App<Words>) {}

  /** Where readers find the site, if anywhere: a web address, or a path on the blog's own host. */
  private get publicFolder(): string | undefined {
    return folderOf(this.given) ?? (isLocal() ? undefined : ownFolder());
  }

  get webFolder(): string | undefined {
    const folder = this.publicFolder;
    return folder?.startsWith('/') ? (isLocal() ? undefined : ownFolder()) : folder;
  }

  /** For a link that is sent by itself. */
  get linkFolder(): string {
    return this.webFolder ?? ownFolder();
  }

  /** For what stands in a post. */
  get postFolder(): string {
    return this.publicFolder ?? ownFolder();
  }

  field(): TemplateResult {
    const { words, store } = this.app;
    const set = (event: Event): void => {
      this.given = fieldValue(event);
      keep('address', this.given);
      store.notify();
    };
    const folder = folderOf(this.given);
    const taken = folder?.startsWith('/') ? words.pathTaken : words.addressTaken;
    const note = folder ? taken : this.given.trim() ? words.badAddress : isLocal() ? words.local : '';
    return html`<div class="notice">
      ${note ? html`<p>${note}</p>` : ''}
      <label class="field">${words.address}<input type="text" inputmode="url" placeholder=${isLocal() ? 'https://example.org/mazewalk/' : ownFolder()} .value=${this.given} @input=${set}></label>
    </div>`;
  }
}
