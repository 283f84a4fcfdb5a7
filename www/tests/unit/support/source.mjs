import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { sourceOptions } from '../../../tools/bundle.mjs';
import { hashOf } from '../../../tools/hash.mjs';
import { www } from '../../../tools/paths.mjs';

/** All that these modules of src/ export, with the playground's WebAssembly loaded. */
export const fromSource = (...names) => importWith('playground', names);

/** The same, with the sandbox's WebAssembly. */
export const fromSandboxSource = (...names) => importWith('sandbox', names);

async function importWith(module, names) {
  const contents = [...names, 'engine/load'].map((name) => `export * from './src/${name}';`).join('\n');
  const { outputFiles } = await build({
    ...sourceOptions(module, { '#packs': '{}' }),
    stdin: { contents, resolveDir: www },
    format: 'esm',
    platform: 'node',
    external: ['@yowasp/clang'],
    write: false,
  });
  const path = `${www}build/unit/${hashOf(contents)}-${process.pid}.mjs`;
  mkdirSync(`${www}build/unit`, { recursive: true });
  writeFileSync(path, outputFiles[0].text);
  const exported = await import(pathToFileURL(path));
  rmSync(path);
  await exported.load();
  return exported;
}
