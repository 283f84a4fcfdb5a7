// Programs that are pasted, opened or chosen from the examples.

import { workFor } from '../../app/problems';
import type { Code, Work } from '../../app/work';
import { guessProblem } from '../../engine/playground';
import { isUnsupported, languageOfFile, repairSource } from '../../runner/languages';
import type { CodeController } from './controller';

/** The work for a program: the current maze, under the problem that the program seems to be for. */
function workWith(controller: CodeController, code: Code, name = ''): Work {
  return { ...workFor(controller.store.state, guessProblem(`${name} ${code.text}`, controller.problem)), code };
}

/** Opens a program as a new item, so that earlier code stays in My mazes. `name` is the file name. */
export function openProgram(controller: CodeController, original: string, name?: string): void {
  const language = languageOfFile(name);
  controller.setOpen(true);
  if (language === 'unsupported' || isUnsupported(original)) {
    controller.dispatch({ kind: 'error-reported', error: 'unsupported' });
    return;
  }
  const { text, applied } = repairSource(original);
  controller.dispatch({ kind: 'code-opened', repairs: { original, text, applied } });
  controller.store.createItem(workWith(controller, { text, language }, name), { name });
}

/** An example gets a place in My mazes only once it is changed. */
export function openExample(controller: CodeController, code: Code): void {
  controller.dispatch({ kind: 'code-opened' });
  controller.store.openUnsaved(workWith(controller, code));
}
