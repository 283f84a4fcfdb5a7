// The verdict that a judge would give for a result, or the reason why the page cannot tell.

import { cellsOf, type Maze } from '../../engine';
import { fit, type RunEnding, smallMazeCells } from '../../engine/playground';
import type { RunOutcome } from '../../runner/program';
import { type BuiltProgram, languageOfProgram } from '../../runner/runner';
import type { CodeResult, RunDoubt } from './state';

export type VerdictKind =
  | 'accepted'
  | 'passed'
  | 'wrong'
  | 'format'
  | 'crash'
  | 'timeout'
  | 'memory'
  | 'compile'
  | 'unsupported'
  | 'suspect'
  | 'inconclusive';

export function endingOf({ end, output }: RunOutcome): RunEnding {
  if (end === 'stack' || end === 'memory') return { kind: `out-of-${end}` };
  // `details` is empty because the page describes a crash itself, from the outcome's fault.
  if (end === 'crashed') return { kind: end, details: '' };
  return end === 'printed' ? { kind: end, output } : { kind: end };
}

/** Whether a fault has nothing to do with the input, so that no other is worth trying. */
export const isFinalFault = ({ fault }: RunOutcome): boolean =>
  ['unsupported', 'local-file', 'local-array', 'missing-address'].includes(fault?.kind ?? '');

const KINDS: Record<RunEnding['kind'], VerdictKind> = {
  printed: 'wrong',
  crashed: 'crash',
  'out-of-stack': 'crash',
  'out-of-memory': 'memory',
  'timed-out': 'timeout',
  'output-limit': 'timeout',
};

/** On a maze of more cells than this, a correct program may run out of time here. */
export const timedCellsOf = (program: BuiltProgram): number | undefined =>
  program.isSlowedDown ? smallMazeCells() : languageOfProgram(program).limits.timedCells;

/** Applies to one run the same exceptions that judging makes. */
export function doubtOf(
  program: BuiltProgram,
  problem: string,
  mazes: Maze[],
  { end }: RunOutcome,
): RunDoubt | undefined {
  const isLarger = (cells = Number.POSITIVE_INFINITY): boolean => mazes.some((maze) => cellsOf(maze) > cells);
  if (fit(mazes, problem).warnings.length) return 'illegal-input';
  if (end === 'stack' && isLarger(smallMazeCells())) return 'stack';
  return end === 'timed-out' && isLarger(timedCellsOf(program)) ? 'time' : undefined;
}

/** An input of more characters than this may need more stack than a browser has. */
const SMALL_INPUT = 400;

/** The same for a problem outside the catalog, where the input's length stands for its cells. */
export function sampleDoubtOf(program: BuiltProgram, input: string, { end }: RunOutcome): RunDoubt | undefined {
  if (end === 'stack' && input.length > SMALL_INPUT) return 'stack';
  return end === 'timed-out' && input.length > (timedCellsOf(program) ?? Number.POSITIVE_INFINITY) ? 'time' : undefined;
}

export function kindOf(result: CodeResult): VerdictKind {
  const { fault } = result.kind === 'compile-failed' ? result : ('outcome' in result && result.outcome) || {};
  if (fault?.kind === 'unsupported') return 'unsupported';
  switch (result.kind) {
    case 'compile-failed':
      return fault?.kind === 'static-memory' ? 'memory' : 'compile';
    case 'passed':
      return result.coverage.skipped.length ? 'inconclusive' : 'accepted';
    case 'aborted':
      return KINDS[endingOf(result.outcome).kind];
    case 'failed':
      return result.failed.isFormatError ? 'format' : KINDS[result.failed.ending.kind];
    case 'no-bug':
      return 'inconclusive';
    case 'ran-sample': {
      const { outcome, sample, difference, doubt, bug } = result;
      const symptom = bug?.example.symptom.kind;
      if (symptom === 'transpose' || symptom === 'may-differ') return 'suspect';
      if (outcome.end !== 'printed') return doubt ? 'inconclusive' : KINDS[endingOf(outcome).kind];
      return difference || bug ? 'wrong' : sample.expected.trim() ? 'passed' : 'inconclusive';
    }
    case 'ran': {
      const { outcome, checked, doubt } = result;
      const verdict = outcome.end === 'printed' ? checked.verdict.fact.kind : undefined;
      if (verdict === 'right') return 'passed';
      if (doubt && fault?.kind !== 'local-file') return 'inconclusive';
      return verdict && ['letter-case', 'layout', 'lines'].includes(verdict) ? 'format' : KINDS[endingOf(outcome).kind];
    }
  }
}
