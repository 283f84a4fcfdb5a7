// Facts about a wrong answer. The engine checks each by running the program, and a recording gives its line.

import type { Recording } from '../../../engine';
import { type CheckedFact, Search } from '../../../engine/playground';
import { EVENT, Run } from '../../../figure/run';
import type { BuiltProgram, Runner, Task } from '../../../runner/runner';
import { inputFor, runOnInput } from '../run-sample';
import { drive } from '../search/drive';
import type { LocatedFact } from '../state';
import { endingOf } from '../verdict-kind';
import { leftOver } from './left-over';

/** In seconds: the limit for one run, and for all. A slow program gets its verdict without facts. */
const RUN_SECONDS = 0.5;
const TOTAL_SECONDS = 3;

export interface WrongAnswer {
  program: BuiltProgram;
  reference?: BuiltProgram | undefined;
  /** The failing input, and then any samples of the problem. */
  inputs: [string, ...string[]];
  output: string;
  expected: string;
}

/** The first line that gives these two numbers to two variables. */
function readingOf(run: Run, numbers: string[]): Pick<LocatedFact, 'line' | 'names'> {
  const namesAt = (step: number): string[] =>
    numbers.flatMap((number) => {
      const set = run.eventsOf(step, EVENT.set).findLast(([, , value]) => run.text(value) === number);
      return set ? run.text(set[1]) : [];
    });
  const step = run.find(-1, 1, (at) => namesAt(at).length === 2);
  return step === undefined ? {} : { line: run.lines[step], names: namesAt(step) };
}

export async function checkedFacts(runner: Runner, wrong: WrongAnswer, task: Task): Promise<LocatedFact[]> {
  const { program, reference, inputs, output, expected } = wrong;
  const deadline = performance.now() + TOTAL_SECONDS * 1000;
  const search = Search.forFacts(
    {
      samples: inputs,
      expected,
      source: (reference ?? program).source.text,
      hasReference: Boolean(reference),
      hasGenerator: false,
      areValues: Boolean(program.harness),
      reversed: [],
      seed: 0,
      runSeconds: RUN_SECONDS,
      totalSeconds: TOTAL_SECONDS,
    },
    output,
  );
  const reply = await drive(search, async (request) => {
    const own = (request.program === 'reference' && reference) || program;
    if (performance.now() > deadline) return undefined;
    return endingOf(await runOnInput(runner, own, request.input, task, request.seconds));
  });
  const record = async (input: string): Promise<Run | undefined> => {
    const [json] = await runner.record(program, { input: inputFor(program, input) }, task);
    const [recording]: [Recording] = JSON.parse(json);
    return recording.events.length ? new Run(recording) : undefined;
  };
  const place = async (fact: CheckedFact): Promise<Pick<LocatedFact, 'line' | 'names'> | undefined> => {
    const run = await record(fact.kind === 'after-another' ? fact.together : inputs[0]);
    if (run?.recording.ending !== 'printed') return undefined;
    if (fact.kind === 'exchanged') return readingOf(run, fact.numbers);
    if (fact.kind === 'after-another') {
      const alone = await record(fact.alone);
      return alone && leftOver(run, alone, fact.printed);
    }
    const step = run.stepPrinting(fact.kind === 'extra-lines' ? fact.offset : 0);
    return run.eventsOf(step, EVENT.print).length && !program.harness ? { line: run.lines[step] } : undefined;
  };
  const facts: LocatedFact[] = [];
  for (const fact of reply?.kind === 'checked' ? reply.facts : []) facts.push({ ...fact, ...(await place(fact)) });
  return facts;
}
