// playground.js: the script of index.html.

import { MazeWalk } from '../element/maze-walk';
import { load } from '../engine';
import { startApp } from '../page/app';
import { PAGE_WORDS } from '../page/words';
import { languageOf } from '../words';

customElements.define('maze-walk', MazeWalk);
load().then(
  ({ module }) => startApp(module),
  () => document.body.append(PAGE_WORDS[languageOf(navigator.language)].blocked),
);
