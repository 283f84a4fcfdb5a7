// Compiles source code into a WebAssembly module or a list of errors.

import { commands, Exit, type RunOptions, type Tree } from '@yowasp/clang';
import type { Compiled, CompileErrors, CompilerMessage, CompilerWarning } from '../program';
import { HEADERS } from './headers';
import { asWritten, type Diagnostic, type Draft, firstDraft, macrosOf, nextDraft } from './leniency';
import { type CompileOptions, IMPORTS, LINKING } from './options';

const MOST_DRAFTS = 6;
const MOST_ERRORS = 20;

export interface CompileJob {
  source: string;
  options: CompileOptions;
  isTraced: boolean;
  precompiled: Tree;
}

/** Runs clang once. Returns the output files, if it succeeded, and its standard error. */
async function attempt(
  { options: { command, file: name, flags }, isTraced, precompiled }: CompileJob,
  draft: Draft,
): Promise<[Tree | undefined, string]> {
  const clang = commands[command];
  const decoder = new TextDecoder();
  const object: Uint8Array<ArrayBuffer>[] = [];
  let said = '';
  const options: RunOptions = {
    stdout: (bytes) => bytes && object.push(bytes.slice()),
    stderr: (bytes) => {
      said += decoder.decode(bytes ?? undefined, { stream: true });
    },
    decodeASCII: false,
  };
  const [compiling, linking] = isTraced ? [['-O0', '-g'], []] : [['-O1'], ['-Wl,--strip-all']];
  const files = { ...HEADERS, ...precompiled, 'names.h': macrosOf(draft), [name]: draft.text };
  try {
    // The object file goes to stdout: clang's file system copies a whole file on each write, and there are thousands.
    await clang([...flags, '-include', 'names.h', ...compiling, '-c', name, '-o', '-'], files, options);
    const linked = { ...IMPORTS, 'main.o': new Uint8Array(await new Blob(object).arrayBuffer()) };
    return [await clang(['main.o', ...linking, ...LINKING], linked, options), said];
  } catch (error) {
    if (error instanceof Exit) return [undefined, said];
    throw error;
  }
}

/** Parses clang's diagnostics. One inside a header is attributed to the program's line that led there. */
function diagnosticsIn(said: string, severity: RegExp): Diagnostic[] {
  const found: Diagnostic[] = [];
  let inHeader: string | undefined;
  for (const [, file, line, column, kind = '', message = ''] of said.matchAll(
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
function unplaced(said: string, source: string): CompilerMessage {
  const missing = /undefined symbol: (\w+)/.exec(said)?.[1];
  const message = missing ? `undefined symbol: ${missing}` : (/error: (.*)/.exec(said)?.[1] ?? said.slice(0, 300));
  const line = missing ? source.split('\n').findIndex((text) => text.includes(missing)) + 1 : 1;
  return { line: Math.max(line, 1), message };
}

const warningsIn = (said: string): CompilerWarning[] =>
  diagnosticsIn(said, /warning/).flatMap(({ line, message }) => {
    const kind = /-Wreturn-type/.test(message)
      ? 'no-return'
      : /uninitialized/.test(message)
        ? 'uninitialised'
        : undefined;
    return kind ? { kind, line, message: asWritten(/'(\w+)'/.exec(message)?.[1] ?? '') } : [];
  });

export async function compile(job: CompileJob): Promise<Compiled | CompileErrors> {
  for (let [draft, count] = [firstDraft(job.source), 1]; ; count++) {
    const [files, said] = await attempt(job, draft);
    const wasm = files?.['a.out'] as Uint8Array<ArrayBuffer> | undefined;
    if (wasm && /\b(_t)?main\b/.test(job.source)) return { wasm, warnings: warningsIn(said) };
    const errors = diagnosticsIn(said, /error/);
    const next = count < MOST_DRAFTS && nextDraft(draft, errors);
    if (next) draft = next;
    else if (!errors.length) return { errors: [unplaced(wasm ? 'undefined symbol: main' : said, job.source)] };
    else
      return {
        errors: errors.slice(0, MOST_ERRORS).map(({ line, message }) => ({ line, message: asWritten(message) })),
      };
  }
}
