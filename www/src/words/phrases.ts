export type Language = 'en' | 'zh';

/** A phrase for every kind of fact, so that a missing one fails the type check. */
export type Phrases<Fact extends { kind: string }> = {
  [Kind in Fact['kind']]: string | ((fact: Extract<Fact, { kind: Kind }>) => string);
};

export function formatFact<Fact extends { kind: string }>(phrases: Phrases<Fact>, fact: Fact): string {
  const phrase = phrases[fact.kind as Fact['kind']] as string | ((fact: Fact) => string);
  return typeof phrase === 'string' ? phrase : phrase(fact);
}

export const languageOf = (tag: string): Language => (/^zh\b/i.test(tag) ? 'zh' : 'en');

export const pluralise = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/**
 * Formats the engine's English, which the command also prints, as a sentence. The variables k and x keep their case.
 */
export function sentence(english: string): string {
  const capitalised = english.replace(/^(?![kx] )\w|(?<=^line \d+: )(?![kx] )\w/g, (letter) => letter.toUpperCase());
  return `${capitalised.replace(/(?<=\w)'(?=\w)/g, '’').replace(/\.$/, '')}.`;
}
