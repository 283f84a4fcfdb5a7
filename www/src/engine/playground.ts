// The WebAssembly functions that the playground uses, in addition to a figure's.

import type { LessonFacts, Maze, Options, ProblemFacts, Read, View } from '#bindings';
import { catalog as askCatalog, isSlow as askIsSlow, judgeAnswers, read as readBytes } from '#bindings';
import { once, utf8 } from './values';

export type {
  ArgumentFault,
  Caption,
  CheckedFact,
  CheckResult,
  CleanupKind,
  Counterexample,
  Coverage,
  Diagnosis,
  Difference,
  FailureReport,
  Framing,
  Harness,
  InputDescription,
  InputForm,
  InputGrid,
  Limits,
  Link,
  Meaning,
  Mistake,
  MultiMazeCause,
  NumberRole,
  Observation,
  Obstacle,
  PartFact,
  Pattern,
  Phase,
  Pictures,
  ProblemFacts,
  ProgramRequest,
  ProgramRole,
  ReadInfo,
  RegularityFact,
  ResourceLimit,
  RouteError,
  RunEnding,
  Sample,
  SearchPhase,
  SearchReply,
  SearchReport,
  SearchSettings,
  SymbolInfo,
  Symptom,
  Trial,
  Tried,
  Verdict,
  Warning,
  WarningWithMessage,
} from '#bindings';
export {
  __wbg_reset_state as restart,
  blank,
  border,
  check,
  clear,
  decodeLink,
  describeShapes,
  encodeRecording,
  exampleInput,
  findGrids,
  firstDifference,
  fit,
  generate,
  guessProblem,
  halfWidth,
  harnessFor,
  judgeAnswers,
  maxTextBytes,
  plainSpaces,
  probes,
  programInput,
  resize,
  Search,
  Stress,
  sampleInPost,
  smallMazeCells,
  tooLong,
  traced,
  unsureCells,
  viewOf,
  withRolesOf,
  withRoutes,
  write,
} from '#bindings';

export const catalog = once(askCatalog);

/** The characters that the user has named in a grid. */
export type Alphabet = Pick<Options, 'walls' | 'marks'>;

export const read = (text: string, alphabet?: Alphabet, problem?: string): Read =>
  readBytes(utf8(text), { ...alphabet, problem });

export const judgeOutput = (mazes: Maze[], problem: string): string => `${judgeAnswers(mazes, problem).join('\n')}\n`;

export const isSlow = ({ grid }: Maze, { mode }: View): boolean => askIsSlow(grid.rows * grid.cols, mode);

export const problemNamed = (id: string | undefined): ProblemFacts | undefined =>
  catalog().problems.find((problem) => problem.id === id);

export const lessonNamed = (id: string): LessonFacts =>
  catalog().lessons.find((lesson) => lesson.id === id) as LessonFacts;

export const problemOf = ({ problem }: View): ProblemFacts => problemNamed(problem) as ProblemFacts;
