import { feature } from '../../app/feature';
import { answerCard } from './answer-card';
import { en } from './en';
import { mazePicker, offer, outputCard } from './output-card';
import { zh } from './zh';

export const answer = feature({ en, zh }, (app) => ({
  cards: () => [offer(app), mazePicker(app), answerCard(app)],
  pinned: () => outputCard(app),
}));
