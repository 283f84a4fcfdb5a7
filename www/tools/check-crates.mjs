// node check-crates.mjs FOLDER: no crate has an import cycle, and each uses only the crates that it is meant to.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importCycles } from './rust-imports.mjs';

/** The crates that are not here are the front ends, which may use any. @type {Record<string, string[]>} */
const MAY_USE = {
  core: [],
  trace: [],
  catalog: ['core'],
  render: ['core', 'trace'],
  picture: ['core', 'render'],
  stress: ['core', 'catalog'],
  watch: ['core', 'catalog', 'trace'],
};

const [root = 'crates'] = process.argv.slice(2);

for (const name of readdirSync(root)) {
  const manifest = readFileSync(join(root, name, 'Cargo.toml'), 'utf8');
  const dependencies = /^\[dependencies\]\n(.+\n)*/m.exec(manifest)?.[0] ?? '';
  const used = [...dependencies.matchAll(/^mazewalk-(\w+)/gm)].map(([, other = '']) => other);
  const faults = [
    ...used.filter((other) => MAY_USE[name]?.includes(other) === false).map((other) => `may not use ${other}`),
    ...importCycles(join(root, name, 'src')).map((cycle) => `has an import cycle: ${cycle.join(' -> ')}`),
  ];
  for (const fault of faults) console.error(`${name} ${fault}`);
  if (faults.length) process.exitCode = 1;
}
