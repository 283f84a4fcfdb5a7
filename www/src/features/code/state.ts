// The state of "Your code" and its reducer. All I/O is in `controller.ts`, which reports it here as events.

import { memo } from '../../app/memo';
import {
  areSameMazes,
  currentMaze,
  isSameSample,
  isSameSetup,
  problemIdOf,
  refusalOf,
  type SearchSetup,
  type Work,
} from '../../app/work';
import type { Maze } from '../../engine';
import {
  type ArgumentFault,
  type CheckedFact,
  type CheckResult,
  type Counterexample,
  type Coverage,
  type Difference,
  type FailureReport,
  type InputDescription,
  type Obstacle,
  type Phase,
  problemOf,
  type RegularityFact,
  type Sample,
  type SearchPhase,
  type Tried,
} from '../../engine/playground';
import { DEFAULT_LANGUAGE, detectLanguage, LANGUAGES, type LanguageId, type SourceCode } from '../../runner/languages';
import type { UnavailableError } from '../../runner/packs';
import type { BuildFacts, CompileErrors, CompilerWarning, CrashCause, RunOutcome } from '../../runner/program';
import type { Progress } from '../../runner/runner';
import type { RepairKind } from '../../runner/source/repairs';

export type Activity = Progress | Phase | SearchPhase | { kind: 'running' };

/** Warnings about a run that do not affect its verdict. */
export interface RunWarnings {
  strayIndex?: RunOutcome['strayIndex'];
  /** The time of the slowest run that ended, in seconds. */
  seconds: number;
}

export type JudgeResult =
  /** `variant` is the id of the problem's input variant that the program was given. */
  | (RunWarnings & { variant: string } & (
        | { kind: 'passed'; coverage: Coverage }
        | { kind: 'failed'; failed: FailureReport; outcome: RunOutcome | undefined }
      ))
  /** The fault has nothing to do with the input, so none is searched for. */
  | { kind: 'aborted'; outcome: RunOutcome };

/** Why a failed run may be no fault of the program. */
export type RunDoubt = 'illegal-input' | 'stack' | 'time';

/** A failing input that was found from a sample. `relaxed` are the sample's regularities that it lacks. */
export interface FoundBug {
  example: Counterexample;
  relaxed: RegularityFact[];
  description: InputDescription | undefined;
}

/** A run for a problem outside the catalog. */
export interface SampleRun {
  kind: 'ran-sample';
  sample: Sample;
  outcome: RunOutcome;
  difference: Difference | undefined;
  doubt: RunDoubt | undefined;
  bug?: FoundBug | undefined;
}

/** A checked fact with its line, and the variables that it is about, where the recording shows them. */
export type LocatedFact = CheckedFact & { line?: number | undefined; names?: string[] | undefined };

/** `other` is a problem whose example the program solves. */
export type TaskOutcome = { facts?: LocatedFact[] } & (
  | (JudgeResult & { other?: string | undefined })
  | ({ kind: 'compile-failed' } & CompileErrors)
  | { kind: 'ran'; mazes: Maze[]; outcome: RunOutcome; checked: CheckResult; doubt: RunDoubt | undefined }
  | SampleRun
  | {
      kind: 'no-bug';
      sample: Sample;
      search: SearchSetup | undefined;
      tried: Tried;
      description: InputDescription | undefined;
      /** The first run with an index just outside an array. */
      stray: { input: string; outcome: RunOutcome } | undefined;
    }
);

/** A conclusion, with the code and the problem that it is about. */
export type CodeResult = TaskOutcome & {
  source: SourceCode;
  problem: string;
  warnings: CompilerWarning[];
  largestFrame?: BuildFacts['largestFrame'];
};

export type SearchError =
  | ({ role: 'reference' | 'generator' } & CompileErrors)
  | { obstacle: Obstacle; fault: CrashCause | undefined; seconds: number };

/** The reason why an action produced no result. */
export type CodeError =
  | UnavailableError['why']
  | 'stopped'
  | 'unsupported'
  | 'large'
  | 'unwritable'
  | 'no-steps'
  | 'argument-type'
  | ArgumentFault
  | SearchError
  | { message: string };

/** Ends a task with an error that the user can put right. */
export class TaskError extends Error {
  constructor(readonly reason: CodeError) {
    super();
  }
}

export interface RepairReport {
  original: string;
  text: string;
  applied: RepairKind[];
}

export interface CodeState {
  /** The one task that is under way. */
  task?: { id: number; activity: Activity } | undefined;
  result?: CodeResult | undefined;
  error?: CodeError | undefined;
  /** The bytes still to be downloaded for the current language. */
  bytesToFetch: number;
  /** The repairs made to the program that was last pasted or opened. */
  repairs?: RepairReport | undefined;
  starterLanguage: LanguageId;
  /** Code that compiled only in a language other than the detected one. */
  redetected?: SourceCode | undefined;
  /** The input variant that judging found the program to read, and its problem. */
  detectedVariant?: { problem: string; variant: string } | undefined;
}

/** An event with a `task` counts only while that is the task under way, so a late one cannot bring a stale result. */
export type CodeEvent =
  | { kind: 'started'; id: number; activity: Activity }
  | { kind: 'progressed'; task: number; activity: Activity }
  | { kind: 'redetected'; task: number; source: SourceCode }
  | { kind: 'result-ready'; task: number; result: CodeResult }
  | { kind: 'ended'; task: number; error?: CodeError | undefined }
  | { kind: 'cancelled'; error?: CodeError | undefined }
  | { kind: 'error-reported'; error: CodeError }
  | { kind: 'code-opened'; repairs?: RepairReport | undefined }
  | { kind: 'language-chosen'; language: LanguageId }
  | { kind: 'download-sized'; bytes: number };

export const INITIAL_STATE: CodeState = { bytesToFetch: 0, starterLanguage: DEFAULT_LANGUAGE };

export function reduce(state: CodeState, event: CodeEvent): CodeState {
  if ('task' in event && event.task !== state.task?.id) return state;
  switch (event.kind) {
    case 'started': {
      const { id, activity } = event;
      // Starting a recording keeps the verdict that it explains.
      const result = activity.kind === 'recording' ? state.result : undefined;
      return { ...state, task: { id, activity }, result, error: undefined };
    }
    case 'progressed':
      return { ...state, task: { id: event.task, activity: event.activity } };
    case 'redetected':
      return { ...state, redetected: event.source };
    case 'result-ready': {
      const { result } = event;
      const detectedVariant =
        'variant' in result ? { problem: result.problem, variant: result.variant } : state.detectedVariant;
      return { ...state, result, detectedVariant };
    }
    case 'ended':
    case 'cancelled':
      return { ...state, task: undefined, error: event.error ?? state.error };
    case 'error-reported':
      return { ...state, error: event.error };
    case 'code-opened': {
      const { bytesToFetch, starterLanguage, redetected } = state;
      return { bytesToFetch, starterLanguage, redetected, repairs: event.repairs };
    }
    case 'language-chosen':
      return { ...state, starterLanguage: event.language };
    case 'download-sized':
      return { ...state, bytesToFetch: event.bytes };
  }
}

const detected = memo(detectLanguage);

/** The code in the editor: the user's, or else the problem's starter. */
export function sourceOf({ starterLanguage, redetected }: CodeState, { code, view, sample }: Work): SourceCode {
  if (!code)
    return {
      text: sample ? '' : problemOf(view).starters[LANGUAGES[starterLanguage].starter],
      language: starterLanguage,
    };
  const { text, language } = code;
  return { text, language: language ?? (text === redetected?.text ? redetected.language : detected(text)) };
}

/** The id of the current problem's input variant that the program reads. */
export const variantOf = ({ detectedVariant }: CodeState, { view }: Work): string =>
  detectedVariant?.problem === view.problem ? detectedVariant.variant : view.problem;

/** The mazes of the judge's input, which for some problems is the current one alone. */
export const inputOf = (work: Work): Maze[] => (problemOf(work.view).hasCount ? work.mazes : [currentMaze(work)]);

/** Removes the first heading, which a judge's input cannot express. */
export const asJudged = (mazes: Maze[]): Maze[] => mazes.map((maze) => ({ ...maze, heading: undefined }));

/** Returns which dependency of the result has changed, if any. A verdict does not depend on the input. */
export function changedSince(state: CodeState, work: Work): 'code' | 'input' | undefined {
  const { result } = state;
  if (!result) return undefined;
  const { text, language } = sourceOf(state, work);
  if (result.source.text !== text || result.source.language !== language || result.problem !== problemIdOf(work))
    return 'code';
  if (result.kind === 'no-bug') {
    const isSame = isSameSample(result.sample, work.search?.found?.original ?? work.sample);
    return isSame && isSameSetup(result.search, work.search) ? undefined : 'input';
  }
  if (result.kind === 'ran-sample') return isSameSample(result.sample, work.sample) ? undefined : 'input';
  return result.kind === 'ran' && (refusalOf(work) || !areSameMazes(inputOf(work), result.mazes)) ? 'input' : undefined;
}

export const crashCauseOf = (result: CodeResult | undefined): CrashCause | undefined =>
  result && 'outcome' in result ? result.outcome?.fault : undefined;
