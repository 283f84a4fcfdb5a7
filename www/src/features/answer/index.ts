import { feature } from '../../app/feature';
import { answerCard, routeOptions } from './answer-card';
import { en } from './en';
import { copyOutput, mazePicker, offer, outputCard } from './output-card';
import { zh } from './zh';

export const answer = feature({ en, zh }, (app) => ({
  cards: () => [offer(app), mazePicker(app), answerCard(app)],
  learn: () => routeOptions(app),
  inputMenu: () => copyOutput(app),
  pinned: () => outputCard(app),
}));
