// Comments and strings: the parts of a program that may contain any character.

/** A pattern for a string or a character, with straight quotes or curly ones. */
export const STRING = String.raw`"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'|[“”″][^“”″"\n]*[“”″]|[‘’′][^‘’′\n]*[‘’′]`;

/**
 * Comments become spaces, and strings underscores, so that every offset stays. `literals` matches one of either, as its
 * only group.
 */
export const masked = (text: string, literals: RegExp): string =>
  text
    .split(literals)
    .map((part, index) => (index % 2 ? part.replace(/[^\n]/g, /^[^/#]/.test(part) ? '_' : ' ') : part))
    .join('');
