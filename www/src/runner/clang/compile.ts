// Compiles source code into a WebAssembly module or a list of errors.

import { commands, Exit, type RunOptions, type Tree } from '@yowasp/clang';
import type { Harness } from '../../engine/playground';
import { type Compiled, type CompileErrors, MAX_MEMORY } from '../program';
import { type Diagnostic, diagnosticsIn, largestFrameIn, messageWithoutLine, warningsIn } from './diagnostics';
import { causeOfFailure } from './failures';
import { fixed, type RewrittenSource, rewrite, withOriginalNames, withoutSymbolClashes } from './fixes';
import { sizeCheckResult } from './global-arrays';
import { headersFor } from './headers';
import { type CompileOptions, IMPORTS, LINKING } from './options';

const MAX_ATTEMPTS = 8;
const MAX_ERRORS = 20;
const MAX_OBJECT_BYTES = 1.1 * MAX_MEMORY;

/** A traced program prints at once, so that each piece of output belongs to its step. */
const UNBUFFERED = `__attribute__((constructor(101))) static void mazewalk_unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }`;

export interface CompileRequest {
  source: string;
  options: CompileOptions;
  isTraced: boolean;
  harness?: Harness | undefined;
}

interface CompileJob extends CompileRequest {
  /** What the site build has compiled: `prelude.pch` and `exceptions.o`. */
  precompiled: Tree;
}

interface ClangResult {
  /** The file that clang wrote, if it succeeded. */
  output: Uint8Array<ArrayBuffer> | undefined;
  stderr: string;
}

/** The output goes to stdout: clang's file system copies a whole file on each write, and there may be thousands. */
async function runClang({ options: { command } }: CompileJob, flags: string[], files: Tree): Promise<ClangResult> {
  const decoder = new TextDecoder();
  const result: ClangResult = { output: undefined, stderr: '' };
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let written = 0;
  const options: RunOptions = {
    stdout: (bytes) => {
      written += bytes?.length ?? 0;
      if (written > MAX_OBJECT_BYTES) throw new RangeError('object file too large');
      if (bytes) chunks.push(bytes.slice());
    },
    stderr: (bytes) => {
      result.stderr += decoder.decode(bytes ?? undefined, { stream: true });
    },
    decodeASCII: false,
  };
  try {
    await commands[command]([...flags, '-o', '-'], files, options);
    result.output = new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (error) {
    // The arrays that the size checks do not see, such as static local ones, show only in the output.
    if (written > MAX_OBJECT_BYTES || /out of memory|bad_alloc/.test(result.stderr)) result.stderr = 'memory too large';
    else if (!(error instanceof Exit)) throw error;
  }
  return result;
}

interface Attempt extends ClangResult {
  rewritten: RewrittenSource;
  diagnostics: Diagnostic[];
}

async function attempt(job: CompileJob, rewritten: RewrittenSource): Promise<Attempt> {
  const { source, options, isTraced, harness, precompiled } = job;
  const files = {
    ...headersFor(source),
    ...precompiled,
    'fixes.h': [isTraced ? UNBUFFERED : '', harness?.before, ...rewritten.header].join('\n'),
    'harness.h': harness?.after ?? '',
    [options.file]: rewritten.text + (harness ? '\n#include "harness.h"' : rewritten.footer),
  };
  // Code that unwinds the stack is slow to compile, and of no use unless something is caught.
  const unwinding = /\bcatch\b/.test(source) ? [] : ['-fignore-exceptions'];
  const flags = [...options.flags, ...unwinding, '-include', 'fixes.h', ...(isTraced ? ['-O0', '-g'] : ['-O1'])];
  const result = await runClang(job, [...flags, '-c', options.file], files);
  if (sizeCheckResult(result.stderr) === 'invalid') return attempt(job, { ...rewritten, footer: '' });
  return { ...result, rewritten, diagnostics: diagnosticsIn(result.stderr) };
}

/** The latest program that compiled, so that its traced build need not find the fixes again. */
let latest: { source: string; file: string; rewritten: RewrittenSource } | undefined;

/** Compiles until no diagnostic calls for a fix. A fix of a mere warning is dropped if it breaks the build. */
async function compileWithFixes(job: CompileJob): Promise<Attempt> {
  const { source, options } = job;
  const isKnown = latest?.source === source && latest.file === options.file;
  let best = await attempt(job, (isKnown && latest?.rewritten) || rewrite(source));
  for (let count = 1; count < MAX_ATTEMPTS && !isKnown; count++) {
    const rewritten = fixed(best.rewritten, best.diagnostics);
    const next = rewritten && (await attempt(job, rewritten));
    if (!next || (best.output && !next.output)) break;
    best = next;
  }
  if (best.output) latest = { source, file: options.file, rewritten: best.rewritten };
  return best;
}

async function link(job: CompileJob, object: Uint8Array): Promise<ClangResult> {
  const objects: Tree = { 'main.o': object };
  if (job.options.usesPrecompiled) objects['exceptions.o'] = job.precompiled['exceptions.o'] ?? '';
  const flags = [...Object.keys(objects), ...(job.isTraced ? [] : ['-Wl,--strip-all']), ...LINKING];
  return runClang(job, flags, { ...IMPORTS, ...objects });
}

/** Returns the attempt that was linked, and the module. The linker may report one clash of names at a time. */
async function linkWithFixes(job: CompileJob, compiled: Attempt): Promise<[Attempt, ClangResult]> {
  if (!compiled.output) return [compiled, compiled];
  const linked = await link(job, compiled.output);
  const renamed = withoutSymbolClashes(compiled.rewritten, linked.stderr);
  const again = renamed && (await attempt(job, renamed));
  return again?.output ? linkWithFixes(job, again) : [compiled, linked];
}

export async function compile(job: CompileJob): Promise<Compiled | CompileErrors> {
  const { source } = job;
  const [compiled, { output: wasm, stderr }] = await linkWithFixes(job, await compileWithFixes(job));
  const diagnostics = compiled.diagnostics.map((found) => ({ ...found, message: withOriginalNames(found.message) }));
  if (wasm && (job.harness || /\b(_t)?main\b/.test(source))) {
    const facts = { text: compiled.rewritten.text, largestFrame: largestFrameIn(compiled.stderr, source) };
    // The order statistics of pb-ds.h are slower than GCC's.
    const isSlowedDown = /[.>]\s*(?:order_of_key|find_by_order)\b/.test(source);
    return { wasm, facts, isSlowedDown, warnings: warningsIn(diagnostics) };
  }
  const located = diagnostics.filter(({ isError }) => isError).map(({ line, message }) => ({ line, message }));
  const errors = located.length
    ? located.slice(0, MAX_ERRORS)
    : [messageWithoutLine(wasm ? 'undefined symbol: main' : stderr, source)];
  return { errors, fault: causeOfFailure(errors, stderr, source, job.options.command === 'clang') };
}
