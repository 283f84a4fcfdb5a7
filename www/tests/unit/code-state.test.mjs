// The state machine of "Your code", and its controller with a runner whose answers the test gives.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { example } from '../support/programs.mjs';
import { HDU, POJ, TIE } from '../support/samples.mjs';
import { fromSource } from './support/source.mjs';

globalThis.document = { baseURI: 'http://127.0.0.1/' };
const app = await fromSource(
  'app/examples',
  'app/work',
  'features/code/controller',
  'features/code/state',
  'features/code/verdict-kind',
);
const { CodeController, changedSince, INITIAL_STATE, kindOf, reduce, sourceOf, variantOf, withText } = app;

const PYTHON = { text: example('hdu1728-rays.py'), language: 'python' };
const C = { text: '#include <stdio.h>\nint main() { return 0; }', language: 'c' };
const work = { ...withText(app.example('threeWays'), TIE), code: { text: PYTHON.text } };

const after = (...events) => events.reduce(reduce, INITIAL_STATE);
const started = (id, kind = 'building') => ({ kind: 'started', id, activity: { kind } });
const resultOf = (fields) => ({ source: PYTHON, problem: 'hdu1728', warnings: [], ...fields });
const passed = resultOf({ kind: 'passed', variant: 'hdu1728' });
const ready = (task, result = passed) => ({ kind: 'result-ready', task, result });

test('a task leaves its result, and the next one clears that and any error', () => {
  const done = after(started(1), ready(1), { kind: 'ended', task: 1, error: 'large' });
  assert.deepEqual([done.task, done.result, done.error], [undefined, passed, 'large']);
  const again = reduce(done, started(2));
  assert.deepEqual([again.task.id, again.result, again.error], [2, undefined, undefined]);
});

test('recording keeps the verdict that it explains', () => {
  assert.equal(after(started(1), ready(1), started(2, 'recording')).result, passed);
});

for (const interruption of [started(2), { kind: 'cancelled' }, { kind: 'code-opened' }, { kind: 'ended', task: 1 }]) {
  test(`after "${interruption.kind}", no event of the old task changes anything`, () => {
    const state = after(started(1), interruption);
    for (const late of [
      ready(1),
      { kind: 'progressed', task: 1, activity: { kind: 'running' } },
      { kind: 'redetected', task: 1, source: C },
      { kind: 'ended', task: 1, error: 'large' },
    ])
      assert.equal(reduce(state, late), state, late.kind);
  });
}

test('another program clears the result and the variant, and keeps the chosen language', () => {
  const withVariant = ready(1, { ...passed, variant: 'other' });
  const judged = after({ kind: 'language-chosen', language: 'python' }, started(1), withVariant);
  assert.equal(variantOf(judged, work), 'other');
  assert.equal(variantOf(judged, withText(work, POJ)), 'poj3083');
  const state = reduce(judged, { kind: 'code-opened' });
  assert.deepEqual([state.result, variantOf(state, work), state.starterLanguage], [undefined, 'hdu1728', 'python']);
});

test('the language is the chosen one, or the one that compiled, or the detected one', () => {
  const state = after(started(1), { kind: 'redetected', task: 1, source: { ...C, language: 'cpp' } });
  const languageOf = (code) => sourceOf(state, { ...work, code }).language;
  assert.deepEqual([C, { text: C.text }, { text: `${C.text} ` }].map(languageOf), ['c', 'cpp', 'c']);
});

test('a verdict is out of date when the code, its language or the problem changes, but not the maze', () => {
  const state = after(started(1), ready(1));
  assert.equal(changedSince(state, work), undefined);
  assert.equal(changedSince(state, withText(work, HDU)), undefined);
  assert.equal(changedSince(state, withText(work, POJ)), 'code');
  assert.equal(changedSince(state, { ...work, code: { text: `${PYTHON.text}#` } }), 'code');
  assert.equal(changedSince(state, { ...work, code: { ...PYTHON, language: 'c' } }), 'code');
});

test('a run is out of date when the input changes or cannot be read', () => {
  const state = after(started(1), ready(1, resultOf({ kind: 'ran', mazes: work.mazes })));
  assert.equal(changedSince(state, withText(work, TIE)), undefined);
  assert.equal(changedSince(state, withText(work, HDU)), 'input');
  assert.equal(changedSince(state, withText(work, 'S..\n#?.')), 'input');
});

test('each result has the verdict that a judge would give', () => {
  const failed = (fields, outcome) => ({ kind: 'failed', failed: { ending: { kind: 'printed' }, ...fields }, outcome });
  const ran = (end, kind, doubt) => ({
    kind: 'ran',
    outcome: { end },
    checked: { verdict: { fact: { kind } } },
    doubt,
  });
  const cases = [
    [{ kind: 'passed', coverage: { skipped: [] } }, 'accepted'],
    [{ kind: 'passed', coverage: { skipped: [['stack', 1]] } }, 'inconclusive'],
    [{ kind: 'compile-failed', fault: { kind: 'static-memory' } }, 'memory'],
    [{ kind: 'compile-failed', fault: { kind: 'unsupported' } }, 'unsupported'],
    [{ kind: 'aborted', outcome: { end: 'printed', fault: { kind: 'local-file' } } }, 'wrong'],
    [{ kind: 'aborted', outcome: { end: 'crashed', fault: { kind: 'unsupported' } } }, 'unsupported'],
    [ran('printed', 'right', 'illegal-input'), 'passed'],
    [ran('printed', 'wrong'), 'wrong'],
    [ran('printed', 'letter-case'), 'format'],
    [ran('crashed', 'count', 'illegal-input'), 'inconclusive'],
    [ran('timed-out', 'right'), 'timeout'],
    [ran('stack', 'count', 'stack'), 'inconclusive'],
    [failed({ ending: { kind: 'out-of-memory' } }), 'memory'],
    [{ kind: 'compile-failed' }, 'compile'],
    [failed({ verdict: {} }), 'wrong'],
    [failed({ verdict: {}, isFormatError: true }), 'format'],
    [failed({ ending: { kind: 'timed-out' } }), 'timeout'],
    [failed({ ending: { kind: 'output-limit' } }), 'timeout'],
    [failed({ ending: { kind: 'crashed' } }), 'crash'],
  ];
  for (const [result, kind] of cases) assert.equal(kindOf(result), kind);
});

/** `runs` has a function for each run that was started, which ends it with an output. */
function controllerWith(code, build = async (source) => ({ source, warnings: [] })) {
  const runs = [];
  const runner = {
    enqueue: (_, task) => task(),
    build,
    run(_program, _input, _settings, { signal }) {
      signal.throwIfAborted();
      return new Promise((resolve) => runs.push((output) => resolve({ end: 'printed', output, stderr: '' })));
    },
    stopCompiling() {},
  };
  return [
    new CodeController(
      {
        state: { ...work, code },
        notify() {},
        commit(state) {
          this.state = state;
        },
      },
      runner,
    ),
    runs,
  ];
}

test('of two runs, the later one gives the result, whichever ends last', async () => {
  const [controller, runs] = controllerWith(PYTHON);
  const both = [controller.run(), settle().then(() => controller.run())];
  while (runs.length < 2) await settle();
  runs[1]('yes\n');
  await settle();
  runs[0]('no\n');
  await Promise.all(both);
  const { task, result } = controller.state;
  assert.deepEqual([task, result.outcome.output, result.checked.verdict.fact.kind], [undefined, 'yes\n', 'right']);
});

test('a run that is stopped gives no result', async () => {
  const [controller, runs] = controllerWith(PYTHON);
  const running = controller.run();
  await settle();
  controller.stop();
  runs[0]('yes\n');
  await running;
  assert.deepEqual([controller.state.result, controller.state.error], [undefined, 'stopped']);
});

test('code that only looked like C is built as C++, and code that was called C is not', async () => {
  const errors = [{ line: 1, message: 'no' }];
  const build = async (source) => (source.language === 'c' ? { errors } : { source, warnings: [] });
  const [guessed, runs] = controllerWith({ text: C.text }, build);
  const running = guessed.run();
  await settle();
  runs[0]('yes\n');
  await running;
  assert.deepEqual([guessed.source.language, guessed.state.result.kind, guessed.isCurrent], ['cpp', 'ran', true]);

  const [named] = controllerWith(C, build);
  await named.run();
  assert.deepEqual([named.source.language, named.state.result.errors], ['c', errors]);
});

test('a pasted text that compiles is used as it came, if the clean-up broke it', async () => {
  const original = `${C.text}void later(void) {}\r\n`;
  const build = async (source) => (source.text.includes('later') ? { source, warnings: [] } : { errors: [] });
  const [controller, runs] = controllerWith(C, build);
  controller.dispatch({ kind: 'code-opened', repairs: { original, text: C.text, applied: ['post'] } });
  const running = controller.run();
  await settle();
  runs[0]('yes\n');
  await running;
  assert.deepEqual(
    [controller.source.text, controller.state.result.kind, controller.isCurrent],
    [original.replace('\r', ''), 'ran', true],
  );
});
