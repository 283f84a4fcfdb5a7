import { feature } from '../../app/feature';
import { answerCard, routeOptions } from './answer-card';
import { en } from './en';
import { copyOutput, mazePicker, offer, outputCard } from './output-card';
import { zh } from './zh';

export const answer = feature({ en, zh }, (app) => ({
  // The answers would spoil a walk.
  cards: () => [offer(app), mazePicker(app), app.state.view.walk ? undefined : answerCard(app)],
  learn: () => routeOptions(app),
  inputMenu: () => copyOutput(app),
  pinned: () => (app.state.view.walk ? undefined : outputCard(app)),
}));
