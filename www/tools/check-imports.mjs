// node check-imports.mjs FOLDER: imports may point only down the layers, and never from one feature to another.
// Biome finds the cycles.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize, sep } from 'node:path';

/** From the lowest. */
const LAYERS = ['engine', 'runner', 'words', 'figure', 'debugger', 'embed', 'app', 'features', 'entries'];
const GENERATED_BINDINGS = ['#bindings', '#library', '#files', '#sandbox', '#wasm'];

const [root = 'src'] = process.argv.slice(2);

/** @param {string} file @param {string} specifier @returns {string | undefined} */
function faultOf(file, specifier) {
  const [layer = '', feature] = file.split(sep);
  if (GENERATED_BINDINGS.includes(specifier)) return layer === 'engine' ? undefined : 'only the engine may import it';
  if (!specifier.startsWith('.')) return undefined;
  const [target = '', targetFeature] = normalize(join(dirname(file), specifier)).split(sep);
  if (!LAYERS.includes(target) || !LAYERS.includes(layer)) return 'one of the two is in no layer';
  if (LAYERS.indexOf(target) > LAYERS.indexOf(layer)) return 'it points up';
  return layer === 'features' && target === layer && targetFeature !== feature ? 'it is another feature' : undefined;
}

for (const file of readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) =>
  /\.(m?ts|css)$/.test(name),
)) {
  const text = readFileSync(join(root, file), 'utf8');
  for (const [, specifier = ''] of text.matchAll(/\b(?:from|import)\s*\(?\s*['"]([^'"\s]+)['"]/g)) {
    const fault = faultOf(file, specifier);
    if (!fault) continue;
    console.error(`${file} may not import ${specifier}: ${fault}`);
    process.exitCode = 1;
  }
}
