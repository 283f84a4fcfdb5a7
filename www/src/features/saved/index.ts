import grid from 'lucide-static/icons/layout-grid.svg';
import { feature } from '../../app/feature';
import { button } from '../../app/widgets';
import { en } from './en';
import { SavedWorkDialog, storageWarning } from './list';
import { zh } from './zh';

export const saved = feature({ en, zh }, (app) => ({
  header: () => button(app.words.title, grid, () => app.open(new SavedWorkDialog(app)), { id: 'open-drafts' }),
  notices: () => storageWarning(app),
}));
