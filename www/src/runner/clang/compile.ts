// Compiles source code into a WebAssembly module or a list of errors.

import { commands, Exit, type RunOptions, type Tree } from '@yowasp/clang';
import type { Compiled, CompileErrors, CompilerMessage, CompilerWarning } from '../program';
import {
  type Diagnostic,
  macrosOf,
  type RewrittenSource,
  rewriteLegacySyntax,
  rewriteNameClashes,
  withOriginalNames,
} from './compatibility';
import { HEADERS } from './headers';
import { type CompileOptions, IMPORTS, LINKING } from './options';

const MAX_ATTEMPTS = 6;
const MAX_ERRORS = 20;

export interface CompileJob {
  source: string;
  options: CompileOptions;
  isTraced: boolean;
  precompiled: Tree;
}

/** Runs clang once. Returns the output files, if it succeeded, and its standard error. */
async function attempt(
  { options: { command, file: name, flags }, isTraced, precompiled }: CompileJob,
  rewritten: RewrittenSource,
): Promise<[Tree | undefined, string]> {
  const clang = commands[command];
  const decoder = new TextDecoder();
  const object: Uint8Array<ArrayBuffer>[] = [];
  let stderrText = '';
  const options: RunOptions = {
    stdout: (bytes) => bytes && object.push(bytes.slice()),
    stderr: (bytes) => {
      stderrText += decoder.decode(bytes ?? undefined, { stream: true });
    },
    decodeASCII: false,
  };
  const compiling = isTraced ? ['-O0', '-g'] : ['-O1'];
  const linking = isTraced ? [] : ['-Wl,--strip-all'];
  const files = { ...HEADERS, ...precompiled, 'names.h': macrosOf(rewritten), [name]: rewritten.text };
  try {
    // The object file goes to stdout: clang's file system copies a whole file on each write, and there are thousands.
    await clang([...flags, '-include', 'names.h', ...compiling, '-c', name, '-o', '-'], files, options);
    const linked = { ...IMPORTS, 'main.o': new Uint8Array(await new Blob(object).arrayBuffer()) };
    return [await clang(['main.o', ...linking, ...LINKING], linked, options), stderrText];
  } catch (error) {
    if (error instanceof Exit) return [undefined, stderrText];
    throw error;
  }
}

/** Parses clang's diagnostics. One inside a header is attributed to the program's line that led there. */
function diagnosticsIn(stderrText: string, severity: RegExp): Diagnostic[] {
  const found: Diagnostic[] = [];
  let inHeader: string | undefined;
  for (const [, file, line, column, kind = '', message = ''] of stderrText.matchAll(
    /^(\S+?):(\d+):(\d+): ([a-z ]+): (.*)/gm,
  )) {
    const own = kind === 'note' ? inHeader : severity.test(kind) ? message : undefined;
    const isOwn = file?.startsWith('main.');
    if (own && isOwn) found.push({ line: Number(line), column: Number(column), message: own });
    inHeader = isOwn ? undefined : own;
  }
  return found;
}

/** Builds a message for an error without a line number, such as the linker's. */
function messageWithoutLine(stderrText: string, source: string): CompilerMessage {
  const missing = /undefined symbol: (\w+)/.exec(stderrText)?.[1];
  const message = missing
    ? `undefined symbol: ${missing}`
    : (/error: (.*)/.exec(stderrText)?.[1] ?? stderrText.slice(0, 300));
  const line = missing ? source.split('\n').findIndex((text) => text.includes(missing)) + 1 : 1;
  return { line: Math.max(line, 1), message };
}

const warningsIn = (stderrText: string): CompilerWarning[] =>
  diagnosticsIn(stderrText, /warning/).flatMap(({ line, message }) => {
    const kind = /-Wreturn-type/.test(message)
      ? 'no-return'
      : /uninitialized/.test(message)
        ? 'uninitialised'
        : undefined;
    return kind ? { kind, line, message: withOriginalNames(/'(\w+)'/.exec(message)?.[1] ?? '') } : [];
  });

export async function compile(job: CompileJob): Promise<Compiled | CompileErrors> {
  let rewritten = rewriteLegacySyntax(job.source);
  for (let count = 1; ; count++) {
    const [files, stderrText] = await attempt(job, rewritten);
    const wasm = files?.['a.out'] as Uint8Array<ArrayBuffer> | undefined;
    if (wasm && /\b(_t)?main\b/.test(job.source)) return { wasm, warnings: warningsIn(stderrText) };
    const errors = diagnosticsIn(stderrText, /error/);
    const next = count < MAX_ATTEMPTS && rewriteNameClashes(rewritten, errors);
    if (next) rewritten = next;
    else if (!errors.length)
      return { errors: [messageWithoutLine(wasm ? 'undefined symbol: main' : stderrText, job.source)] };
    else
      return {
        errors: errors.slice(0, MAX_ERRORS).map(({ line, message }) => ({ line, message: withOriginalNames(message) })),
      };
  }
}
