// What the playground needs of the WebAssembly beyond what a figure does.

import type { LessonFacts, Maze, Mode, ProblemFacts, Read, View } from '#bindings';
import { catalog as askCatalog, isSlow as askIsSlow, read as readBytes, usualProblem } from '#bindings';
import { once, utf8 } from './values';

export type {
  Caption,
  Checked,
  Coverage,
  Damage,
  Diagnosed,
  Failed,
  Form,
  LessonFacts,
  Limits,
  Link,
  Mistake,
  Observation,
  Pattern,
  Phase,
  Pictures,
  ProblemFacts,
  Ran,
  Shortage,
  Together,
  Trial,
  Understanding,
  Verdict,
  Warning,
} from '#bindings';
export {
  __wbg_reset_state as restart,
  blank,
  border,
  check,
  clear,
  decodeLink,
  defaultK,
  encodingOf,
  fit,
  generate,
  isLink,
  judgeOutput,
  mostTextBytes,
  probe,
  problemMeantBy,
  resize,
  Stress,
  tooLong,
  traced,
  viewOf,
  viewShowing,
  write,
} from '#bindings';

export const catalog = once(askCatalog);

export const read = (text: string, walls?: string): Read => readBytes(utf8(text), walls);

export const isSlow = ({ grid }: Maze, { mode }: View): boolean => askIsSlow(grid.rows * grid.cols, mode);

export const problemNamed = (id: string | undefined): ProblemFacts | undefined =>
  catalog().problems.find((problem) => problem.id === id);

export const lessonNamed = (id: string): LessonFacts =>
  catalog().lessons.find((lesson) => lesson.id === id) as LessonFacts;

/** The problem whose input and output the playground shows in a mode. */
export const problemOf = (mode: Mode): ProblemFacts => problemNamed(usualProblem(mode)) as ProblemFacts;
