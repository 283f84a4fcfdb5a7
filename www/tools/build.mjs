// Writes dist/ from the sources and the WebAssembly that scripts/build has compiled.

import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { renderArticle } from './article.mjs';
import { BROWSERS } from './browsers.mjs';
import { bundle, bundledPackages } from './bundle.mjs';
import { siteNotices } from './licences.mjs';
import { www } from './paths.mjs';
import { writeRunFolder } from './run-folder.mjs';
import { finishModules } from './wasm.mjs';

const BANNER =
  '/*! mazewalk: MIT OR Apache-2.0. Includes Lit (BSD-3-Clause, (c) 2017 Google LLC) and others: see LICENSES.txt. */\n';

const read = (/** @type {string} */ path) => readFileSync(`${www}${path}`, 'utf8');
const write = (/** @type {string} */ name, /** @type {string} */ text) => writeFileSync(`${www}dist/${name}`, text);

await finishModules();
rmSync(`${www}dist`, { recursive: true, force: true });
mkdirSync(`${www}dist`);
cpSync(`${www}site`, `${www}dist`, { recursive: true });
const embed = BANNER + (await bundle('src/entries/embed.ts', 'embed'));
const texts = { '#embed': embed, '#packs': JSON.stringify(await writeRunFolder()) };
write('mazewalk.js', embed);
write('playground.js', BANNER + (await bundle('src/entries/playground.ts', 'playground', { texts })));
for (const name of ['frame', 'article', 'editor', 'embed-text'])
  write(`${name}.js`, await bundle(`src/entries/${name}.ts`, 'embed', { texts }));
write('files.js', await bundle('src/entries/files.ts', 'files'));
write('mazewalk.mjs', await bundle('src/entries/library.ts', 'library', { format: 'esm' }));
write('mazewalk.d.mts', read('src/entries/library.d.mts'));
for (const name of readdirSync(`${www}articles`))
  write(name.replace(/md$/, 'html'), renderArticle(name, read(`articles/${name}`)));
const options = { bundle: true, minify: true, target: BROWSERS };
const styles = ['frame', 'article'].map((name) => `${www}styles/${name}.css`);
await build({ ...options, entryPoints: styles, outdir: `${www}dist` });
const sheets = ['app', ...readdirSync(`${www}src/features`).map((name) => `features/${name}`)]
  .map((folder) => `./src/${folder}/style.css`)
  .filter((path) => existsSync(www + path));
const contents = sheets.map((path) => `@import "${path}";`).join('');
await build({ ...options, stdin: { contents, loader: 'css', resolveDir: www }, outfile: `${www}dist/playground.css` });

write('LICENSES.txt', siteNotices(bundledPackages));

console.error(`mazewalk.js: ${gzipSync(embed).length} bytes gzipped`);
