// The WebAssembly functions that the playground uses, in addition to a figure's.

import type { LessonFacts, Maze, ProblemFacts, Read, View } from '#bindings';
import { catalog as askCatalog, isSlow as askIsSlow, judgeAnswers, read as readBytes } from '#bindings';
import { once, utf8 } from './values';

export type {
  Caption,
  CheckResult,
  CleanupKind,
  Coverage,
  Diagnosis,
  FailureReport,
  InputForm,
  Limits,
  Link,
  Mistake,
  MultiMazeCause,
  Observation,
  Pattern,
  Phase,
  Pictures,
  ProblemFacts,
  ReadInfo,
  ResourceLimit,
  RouteError,
  RunEnding,
  Trial,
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
  encodeRecording,
  exampleInput,
  fit,
  generate,
  guessProblem,
  halfWidth,
  judgeAnswers,
  maxTextBytes,
  plainSpaces,
  probes,
  resize,
  Stress,
  tooLong,
  traced,
  unsureCells,
  viewOf,
  withRolesOf,
  withRoutes,
  write,
} from '#bindings';

export const catalog = once(askCatalog);

export const read = (text: string, walls?: string, problem?: string): Read => readBytes(utf8(text), walls, problem);

export const judgeOutput = (mazes: Maze[], problem: string): string => `${judgeAnswers(mazes, problem).join('\n')}\n`;

export const isSlow = ({ grid }: Maze, { mode }: View): boolean => askIsSlow(grid.rows * grid.cols, mode);

export const problemNamed = (id: string | undefined): ProblemFacts | undefined =>
  catalog().problems.find((problem) => problem.id === id);

export const lessonNamed = (id: string): LessonFacts =>
  catalog().lessons.find((lesson) => lesson.id === id) as LessonFacts;

export const problemOf = ({ problem }: View): ProblemFacts => problemNamed(problem) as ProblemFacts;
