// Finds import cycles among a crate's modules, which Rust allows and no lint reports.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** `a::{b, c::{d as e}}` gives `a::b` and `a::c::d`. @param {string} tree @returns {string[]} */
function pathsOf(tree) {
  const innermost = /((?:\w+::)*)\{([^{}]*)\}/;
  let flat = tree.replace(/\s+as\s+\w+/g, '').replace(/\s+/g, '');
  while (innermost.test(flat))
    flat = flat.replace(innermost, (_, prefix, /** @type {string} */ list) =>
      list
        .split(',')
        .filter(Boolean)
        .map((item) => prefix + item)
        .join(','),
    );
  return flat.split(',').map((path) => path.replace(/::self$/, ''));
}

const lastOf = (/** @type {string} */ path) => path.replace(/.*::/, '');
const parentOf = (/** @type {string} */ path) => path.replace(/::\w+$/, '');

/** What a file names, and what it brings into scope. A re-export that the file does not use is no dependency. */
function parse(/** @type {string} */ text) {
  const code = text.replace(/^#\[cfg\(test\)\]\nmod \w+ \{[\s\S]*/m, '').replace(/\/\/.*/g, '');
  const statements = /\b(pub(?:\(\w+\))? )?use ([^;]*);/g;
  const body = code.replace(statements, '');
  const imports = [...code.matchAll(statements)].flatMap(([, isPublic, tree = '']) =>
    pathsOf(tree).map((path) => ({ path, isPublic })),
  );
  const words = new Set(body.match(/\w+/g));
  const used = imports.filter(({ path, isPublic }) => !isPublic || words.has(lastOf(path))).map(({ path }) => path);
  return { scope: imports.map(({ path }) => path), named: [...used, ...(body.match(/\b[a-z_\d]+(?:::\w+)+/g) ?? [])] };
}

/** Each cycle is a list of module paths, such as `crate::read::span`. @param {string} folder A crate's `src`. */
export function importCycles(folder) {
  const modules = new Map(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.rs') && !/\btests\b/.test(file))
      .map((file) => [
        `crate/${file}`.replace(/(\/(mod|lib|main))?\.rs$/, '').replaceAll('/', '::'),
        parse(readFileSync(join(folder, file), 'utf8')),
      ]),
  );

  /** The module that defines what `path` names in `from`. @param {string} from @param {string} path @returns {string} */
  function resolve(from, path) {
    let module = from;
    for (const part of path.split('::')) {
      if (part === 'crate') module = part;
      else if (part === 'super') module = parentOf(module);
      else if (modules.has(`${module}::${part}`)) module = `${module}::${part}`;
      else if (part !== 'self') {
        const reexport = module !== from && modules.get(module)?.scope.find((other) => lastOf(other) === part);
        if (!reexport) return module;
        const origin = resolve(module, reexport);
        // What comes from another crate resolves to the module that names it.
        return origin === module ? from : origin;
      }
    }
    return module;
  }

  /** @type {string[][]} */
  const cycles = [];
  const finished = new Set();
  /** @param {string} module @param {string[]} trail */
  function visit(module, trail) {
    if (trail.includes(module)) cycles.push([...trail.slice(trail.indexOf(module)), module]);
    if (trail.includes(module) || finished.has(module)) return;
    for (const target of new Set(modules.get(module)?.named.map((path) => resolve(module, path))))
      if (target !== module) visit(target, [...trail, module]);
    finished.add(module);
  }
  for (const module of modules.keys()) visit(module, []);
  return cycles;
}
