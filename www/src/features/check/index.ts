import icon from 'lucide-static/icons/bug.svg';
import { feature } from '../../app/feature';
import { button } from '../../app/widgets';
import { CheckDialog } from './dialog';
import { en } from './en';
import { zh } from './zh';

export const check = feature({ en, zh }, (app) => ({
  header: () => button(app.words.title, icon, () => app.open(new CheckDialog(app))),
}));
