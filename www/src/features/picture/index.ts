import { type App, feature } from '../../app/feature';
import { fileReader } from '../../app/read-file';
import { closeDialog } from '../../app/widgets';
import { isPicture } from '../../engine/picture';
import { decode } from './decode';
import { pictureDialog } from './dialog';
import { en, type Words } from './en';
import { Review } from './review';
import { zh } from './zh';

/** Text has hardly any control characters besides its white space. */
function isBinary(text: string): boolean {
  const start = [...text.slice(0, 1 << 16)];
  const controls = start.filter((character) => character < ' ' && character.trim() !== '').length;
  return controls > Math.max(2, start.length / 100);
}

async function open(app: App<Words>, file: File): Promise<void> {
  const reader = await fileReader();
  if (!reader) return app.store.showNotice({ text: () => app.words.noReader });
  const giveUp = (): void => {
    closeDialog();
    app.store.showNotice({ text: () => app.words.gaveUp });
  };
  const decoded = await decode(reader, file).catch(giveUp);
  if (!decoded) return;
  if ('fact' in decoded) app.store.showNotice({ text: () => app.words.fault(decoded) });
  else app.open(pictureDialog(app, new Review(decoded, () => app.store.notify(), giveUp), file.name));
}

export const picture = feature({ en, zh }, (app) => ({
  handleFile(file, head) {
    if (isPicture(head)) void open(app, file);
    return isPicture(head);
  },
  handleText(text, name) {
    if (name === undefined || !isBinary(text)) return false;
    app.store.showNotice({ text: () => app.words.neitherTextNorPicture(name) });
    return true;
  },
}));
