// The parts of a program in which any character may stand.

const STRING = String.raw`"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'|[“”″][^“”″"\n]*[“”″]|[‘’′][^‘’′\n]*[‘’′]`;
const IN_C = new RegExp(String.raw`(\/\/.*|\/\*[^]*?(?:\*\/|$)|${STRING})`);
const IN_PYTHON = new RegExp(`(#.*|"""[^]*?"""|'''[^]*?'''|${STRING})`);

/** Code, and a comment or a string, in turn. */
export const pieces = (text: string, isPython: boolean): string[] => text.split(isPython ? IN_PYTHON : IN_C);

/** Comments become spaces, and strings underscores, so that every place stays. */
export const masked = (text: string, isPython: boolean): string =>
  pieces(text, isPython)
    .map((piece, index) => (index % 2 ? piece.replace(/[^\n]/g, /^[^/#]/.test(piece) ? '_' : ' ') : piece))
    .join('');
