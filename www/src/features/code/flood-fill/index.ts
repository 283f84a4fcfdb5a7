// The example for a problem outside the catalog: a flood fill with a bug. www/articles/flood-fill.md debugs it.

import { anyProblemWork } from '../../../app/problems';
import type { CodeController } from '../controller';
import lakes from './lakes.py';
import reference from './reference.py';

const SAMPLE = { input: '4 6\nWW..W.\n.W..WW\nWW....\n...WW.\n', expected: '3\n' };

export function openFloodFill(controller: CodeController): void {
  controller.dispatch({ kind: 'code-opened' });
  controller.store.openUnsaved({ ...anyProblemWork(SAMPLE), code: { text: lakes }, search: { reference } });
}
