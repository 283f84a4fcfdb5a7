import { feature } from '../../app/feature';
import { en } from './en';
import { inputCard, updateTextBox } from './input-card';
import { listenForText } from './open-text';
import { Typing } from './typing';
import { zh } from './zh';

export const text = feature({ en, zh }, (app) => {
  const typing = new Typing(app);
  listenForText(app);
  return { cards: () => inputCard(app, typing), afterRender: () => updateTextBox(app) };
});
