// The programs that the tests judge and trace.

import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../programs/', import.meta.url);
const EXAMPLES = new URL('../../src/features/code/editor/programs/', import.meta.url);

export const program = (path) => readFileSync(new URL(path, FOLDER), 'utf8');
export const example = (name) => readFileSync(new URL(name, EXAMPLES), 'utf8');
export const programsIn = (folder) => readdirSync(new URL(folder, FOLDER)).map((name) => `${folder}/${name}`);

/** The number of the line that has this in it. */
export const lineOf = (text, part) => String(text.split('\n').findIndex((line) => line.includes(part)) + 1);
