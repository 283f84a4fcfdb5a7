// Removes line numbers that were copied with a listing.

const MIN_LINES = 4;
const NUMBERED = /^[ \t]*(\d{1,4})(?:[.:|)、](?!\d)| \|)?(?![\d,])[ \t]?/;

/** Finds the indices of consecutively numbered lines. Unnumbered lines may lie between them. */
function listingFrom(lines: string[], first: number): number[] {
  const numberAt = (index: number): number => Number(NUMBERED.exec(lines[index] ?? '')?.[1]);
  const found = [first];
  for (let at = first + 1; at < lines.length && at <= (found.at(-1) ?? 0) + 3; at++)
    if (numberAt(at) === numberAt(first) + found.length) found.push(at);
  return found;
}

/** Removes numbers at the start of each line, on their own lines between the code, or all together as a gutter. */
export function withoutNumbers(text: string): string {
  const lines: (string | undefined)[] = text.split('\n');
  const written = text.split('\n');
  for (let first = 0; first < lines.length; first++) {
    if (!NUMBERED.test(written[first] ?? '')) continue;
    const listing = listingFrom(written, first);
    if (listing.length < MIN_LINES) continue;
    const isApart = listing.every((at) => /^\s*\d+\.?\s*$/.test(written[at] ?? ''));
    for (const at of listing) lines[at] = isApart ? undefined : written[at]?.replace(NUMBERED, '');
    first = listing.at(-1) ?? first;
  }
  return lines.filter((line) => line !== undefined).join('\n');
}

interface Break {
  from: number;
  to: number;
  /** The score of the best series of breaks that ends here. */
  score: number;
  before: Break | undefined;
}

/** Scores how much the text between two numbers looks like a complete line. */
function lineScore(line: string, after: string): number {
  const code = line.replace(/\/\/.*|# .*/, '').trim();
  const isClosed = code.split('(').length === code.split(')').length && code.split('"').length % 2 === 1;
  const ending =
    !code || /(?:[;{}]|\*\/)$/.test(code) ? 2 : /[-=+*/%<,([&|?]$|\breturn$|^#define \w+$/.test(code) ? -3 : 0;
  return ending + Number(isClosed) - (/^\s*(?:[-=+*%<>,;)\]&|?]\s|[,;)\]]|[^\0-\x7f])/.test(after) ? 4 : 0);
}

/** Splits a listing whose line breaks were lost, so that only the rising numbers mark its lines. */
export function splitAtNumbers(line: string): string {
  const byNumber = new Map<number, Break[]>();
  for (const { 0: digits, index: from } of line.matchAll(/(?<!\S)\d{1,4}(?!\S)/g)) {
    const number = Number(digits);
    const to = from + digits.length;
    const after = line.slice(to, to + 40);
    // Only the nearest few occurrences of the previous number are considered as the line's start.
    const series = (byNumber.get(number - 1) ?? [])
      .slice(-8)
      .map(
        (before): Break => ({ from, to, before, score: before.score + lineScore(line.slice(before.to, from), after) }),
      );
    if (number === 1 && /^\s+(?:#|\/[/*]|import |from |def |using |\d+ )/.test(after))
      series.push({ from, to, score: 0, before: undefined });
    const best = series.sort((one, other) => other.score - one.score)[0];
    if (best) byNumber.set(number, byNumber.get(number)?.concat(best) ?? [best]);
  }
  if (byNumber.size < MIN_LINES) return line;
  const lines: string[] = [];
  let end = line.length;
  for (let at = byNumber.get(byNumber.size)?.toSorted((one, other) => other.score - one.score)[0]; at; at = at.before) {
    lines.unshift(line.slice(at.to + 1, end).trimEnd());
    end = at.from;
  }
  return [line.slice(0, end).trim(), ...lines].join('\n').trimStart();
}
