// Runs a program on the user's own input, for a problem outside the catalog.

import { firstDifference, programInput, type Sample } from '../../engine/playground';
import type { RunOutcome } from '../../runner/program';
import { type BuiltProgram, languageOfProgram, type Runner, type Task } from '../../runner/runner';
import { type SampleRun, TaskError } from './state';
import { sampleDoubtOf } from './verdict-kind';

/** What the program reads. */
export function inputFor(program: BuiltProgram, input: string): string {
  if (!program.harness) return input;
  const found = programInput(program.source.text, !languageOfProgram(program).isCompiled, input);
  if (typeof found !== 'string') throw new TaskError(found);
  return found;
}

/** Some judges have a program read `name.in` and write `name.out`. */
const fileStemOf = (source: string): string | undefined => /["'](\w+)\.in["'][\s\S]*["']\1\.out["']/.exec(source)?.[1];

export async function runOnInput(
  runner: Pick<Runner, 'run'>,
  program: BuiltProgram,
  input: string,
  task: Task,
  seconds = languageOfProgram(program).limits.run,
): Promise<RunOutcome> {
  const settings = { seconds, fileStem: fileStemOf(program.source.text) };
  const outcome = await runner.run(program, inputFor(program, input), settings, task);
  if (program.harness && outcome.stderr.endsWith('mazewalk: an argument has the wrong type\n'))
    throw new TaskError('argument-type');
  return outcome;
}

export function comparedRun(program: BuiltProgram, sample: Sample, outcome: RunOutcome): SampleRun {
  const isCompared = outcome.end === 'printed' && sample.expected.trim();
  const difference = isCompared
    ? firstDifference(outcome.output, sample.expected, Boolean(program.harness))
    : undefined;
  return { kind: 'ran-sample', sample, outcome, difference, doubt: sampleDoubtOf(program, sample.input, outcome) };
}
