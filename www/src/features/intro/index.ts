// What the page is for, beside the maze of a first visit.

import { html } from 'lit/html.js';
import { feature } from '../../app/feature';
import { en } from './en';
import { zh } from './zh';

export const intro = feature({ en, zh }, (app) => {
  const { item, view } = app.state;
  return {
    intro: () =>
      app.state.item === item && app.state.view.problem === view.problem && !app.store.isCoding
        ? html`<section class="card intro">
            <header><h2>${app.words.heading}</h2><p>${app.words.about}</p></header>
            <nav aria-label=${app.words.ways}>${app.slot('ways')}</nav>
          </section>`
        : '',
  };
});
