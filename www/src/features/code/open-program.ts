// Programs that are pasted, opened or chosen from the examples.

import { anyProblemWork, workFor } from '../../app/problems';
import { withLineFeeds } from '../../app/run-link';
import type { Store } from '../../app/store';
import { ANY_PROBLEM, type Code, problemIdOf, type Work, withText } from '../../app/work';
import { guessProblem, harnessFor, type Sample, sampleInPost } from '../../engine/playground';
import { detectLanguage, isUnsupported, languageOfFile, repairSource } from '../../runner/languages';
import type { CodeController } from './controller';

/** Whether most lines of a program are in the one that it replaces. */
function isRevisionOf(text: string, earlier = ''): boolean {
  const linesOf = (source: string): string[] =>
    source
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => line.length > 3);
  const known = new Set(linesOf(earlier));
  return linesOf(text).filter((line) => known.has(line)).length > linesOf(text).length / 2;
}

/** The problem that the user has shown a program to be for: by picking it, by its input, or with an earlier version. */
function chosenProblem({ state, chosenProblem: picked }: Store, text: string): string | undefined {
  const shown = problemIdOf(state);
  const hasOwnInput = !state.code && state.item.isOwn && (state.sample?.input || state.typed?.readInfo?.problem);
  return picked === shown || hasOwnInput || isRevisionOf(text, state.code?.text) ? shown : undefined;
}

/** The work for a program, under the problem that it seems to be for. `sample` is that of the post that it came in. */
function workWith({ store }: CodeController, code: Code, name = '', sample?: Sample): Work {
  const { state } = store;
  const chosen = chosenProblem(store, code.text);
  const mayBeInCatalog = chosen !== ANY_PROBLEM && !harnessFor(code.text, detectLanguage(code.text) === 'python');
  const problem = mayBeInCatalog ? guessProblem(`${name} ${code.text}`, chosen) : undefined;
  const work = problem ? workFor(state, problem) : undefined;
  const withSample = work && sample && withText(work, sample.input);
  // A choice holds for one program, unless it is in the page's address.
  if (new URLSearchParams(location.search).get('problem') !== store.chosenProblem) store.chosenProblem = undefined;
  if (withSample?.typed?.readInfo?.problem === problem && withSample) return { ...withSample, code };
  if (work && (!sample || chosen === problem)) return { ...work, code };
  if (chosen !== ANY_PROBLEM || (sample && state.sample?.input)) return { ...anyProblemWork(sample), code };
  return { ...anyProblemWork(sample ?? state.sample), search: state.search, code };
}

/** Opens a program as a new item, so that earlier code stays in My work. `name` is the file name. */
export function openProgram(controller: CodeController, original: string, name?: string): void {
  const language = languageOfFile(name);
  controller.setOpen(true);
  if (language === 'unsupported' || isUnsupported(original)) {
    controller.dispatch({ kind: 'error-reported', error: 'unsupported' });
    return;
  }
  const { text, applied } = repairSource(original);
  const sample = sampleInPost(withLineFeeds(original));
  controller.dispatch({ kind: 'code-opened', repairs: { original, text, applied } });
  controller.store.createItem(workWith(controller, { text, language }, name, sample), { name });
}

/** An example gets a place in My work only once it is changed. */
export function openExample(controller: CodeController, code: Code): void {
  controller.dispatch({ kind: 'code-opened' });
  controller.store.openUnsaved({ ...controller.store.state, code });
}
