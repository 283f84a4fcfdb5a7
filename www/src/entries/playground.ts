// playground.js: the script of index.html.

import { startApp } from '../app/app';
import { APP_WORDS } from '../app/words';
import { MarkupContent } from '../embed/markup-content';
import { load } from '../engine';
import { answer } from '../features/answer';
import { code } from '../features/code';
import { draw } from '../features/draw';
import { examples } from '../features/examples';
import { help } from '../features/help';
import { intro } from '../features/intro';
import { lessons } from '../features/lessons';
import { picture } from '../features/picture';
import { present } from '../features/present';
import { saved } from '../features/saved';
import { share } from '../features/share';
import { text } from '../features/text';
import { defineElement } from '../figure/element';
import { languageOf } from '../words';

/** The features, in the order in which they appear on the page. */
const FEATURES = [intro, picture, code, examples, share, saved, draw, answer, lessons, present, text, help];

defineElement((box) => new MarkupContent(box));
load().then(
  (module) => startApp(module, FEATURES),
  () => document.body.append(APP_WORDS[languageOf(navigator.language)].blocked),
);
