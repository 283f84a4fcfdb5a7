// Keeps large global arrays from overwhelming the compiler, which writes every byte of them into its output.

import { LITERALS } from '../languages/c/syntax';
import { type CrashCause, MAX_MEMORY } from '../program';
import { masked } from '../source/tokens';

/** The file name that clang reports for the added checks. */
const CHECKS_FILE = 'sizes';
const ARRAY = /(?<=[\w>*,]\s*)(?<![\w:])([A-Za-z_]\w*)\s*((?:\[[^\][]+\]\s*)+)(?=[,;={])/g;
const SCALAR_TYPE =
  /^\s*(?:static\s+)?(?:(?:unsigned|signed|long|short|int|char|bool|double|float|u?ll|U?LL|[iu]64|u?int\d+_t)\s+)+/;
const ONE_VALUE = /^=\s*\{+\s*(-?[1-9][\w.]*|0x\w+|true|[A-Z_]+)\s*\}+/;

interface GlobalArray {
  name: string;
  line: number;
  dimensions: number;
  /** The offset just past its last `]` and any blanks. */
  end: number;
  isOfScalars: boolean;
}

/** The source with everything but its unconditional top level blanked out, so that offsets stay. */
function topLevelOf(source: string): string {
  let conditions = 0;
  let depth = 0;
  const pieces = /^[ \t]*#[ \t]*(\w*)(?:.*\\\n)*.*|[{}()]|[^{}()\n]+/gm;
  return masked(source, LITERALS).replace(pieces, (piece, directive?: string) => {
    conditions += Number(directive?.startsWith('if') ?? 0) - Number(directive === 'endif');
    const isOuter = depth === 0;
    depth += Number('{('.includes(piece)) - Number('})'.includes(piece));
    return directive === undefined && !conditions && isOuter ? piece : piece.replace(/./g, ' ');
  });
}

function globalArraysIn(source: string): GlobalArray[] {
  const code = topLevelOf(source);
  return [...code.matchAll(ARRAY)].flatMap(({ 0: whole, 1: name = '', 2: sizes = '', index }) => {
    const declaration = code.slice(code.lastIndexOf(';', index) + 1, index).replace(/^.*\(\s*\{/s, '');
    if (/\b(?:typedef|using|extern|template)\b|=[^,]*$/.test(declaration)) return [];
    const line = code.slice(0, index).split('\n').length;
    const isOfScalars = SCALAR_TYPE.test(declaration) && !/\bconst/.test(declaration);
    return { name, line, dimensions: sizes.split('[').length - 1, end: index + whole.length, isOfScalars };
  });
}

/**
 * Sets the first element of `int a[N][M] = {1}` when the program starts. With an initial value, the whole array would
 * be in the module, and be copied at every run.
 */
export function withoutInitialValues(source: string): string {
  const assignments: string[] = [];
  let text = source;
  for (const { name, dimensions, end } of globalArraysIn(source).filter(({ isOfScalars }) => isOfScalars)) {
    const [whole, value] = ONE_VALUE.exec(source.slice(end, end + 100)) ?? [];
    if (!whole) continue;
    const first = name + '[0]'.repeat(dimensions);
    // Without `volatile`, the optimiser turns the assignment back into an initial value.
    assignments.push(`*(volatile __typeof__(${first}) *)&${first} = ${value};`);
    text = text.slice(0, end) + whole.replace(/./g, ' ') + text.slice(end + whole.length);
  }
  const attributes = '__attribute__((constructor(101), nodebug))';
  const setter = `\n${attributes} static void mazewalk_first_elements(void) { ${assignments.join(' ')} }\n`;
  return assignments.length ? text + setter : text;
}

/** Text to append to the source, which stops the compiler early if the arrays are past the memory limit. */
export function sizeChecksFor(source: string): string {
  let total = '0ULL';
  const checks = globalArraysIn(source).map(({ name, line }) => {
    total += ` + sizeof ${name}`;
    return `\n#line ${line} "${CHECKS_FILE}"\n_Static_assert(${total} <= ${MAX_MEMORY}ULL, "");`;
  });
  return checks.slice(0, 100).join('');
}

/** What became of the checks: the array that crosses the limit, or `invalid` if they did not compile. */
export function sizeCheckResult(stderr: string): CrashCause | 'invalid' | undefined {
  const errors = [...stderr.matchAll(new RegExp(`^${CHECKS_FILE}:(\\d+):.* error: (.*)`, 'gm'))];
  const line = Number(errors.find(([, , message]) => message?.startsWith('static assertion failed'))?.[1]);
  const totals = [...stderr.matchAll(/evaluates to '(\d+) <=/g)].map(([, bytes]) => Number(bytes));
  if (line) return { kind: 'static-memory', line, bytes: totals.at(-1) };
  return errors.length ? 'invalid' : undefined;
}
