// Real static-site generators. Each builds a site of two pages in a folder, and returns where the post is.

import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import Hexo from 'hexo';
import { dist } from './servers.mjs';

const HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><script defer src="/mazewalk.js"></script>';

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

function run(folder, program, ...options) {
  execFileSync(program, options, { cwd: folder, stdio: 'pipe' });
  cpSync(join(dist, 'mazewalk.js'), join(folder, 'public/mazewalk.js'));
}

const hugo = (highlight) => (folder, post) => {
  write(folder, {
    'hugo.toml': `disableKinds = ['taxonomy', 'term', 'home', 'section']\n[markup.highlight]\n${highlight}`,
    'layouts/_default/single.html': `${HEAD}{{ .Content }}`,
    'content/post.md': `---\ntitle: Post\n---\n${post}`,
  });
  run(folder, 'hugo');
  return 'post/';
};

const jekyll = (settings) => (folder, post) => {
  write(folder, {
    '_config.yml': settings,
    '_layouts/page.html': `${HEAD}{{ content }}`,
    'post.md': `---\nlayout: page\n---\n${post}`,
  });
  run(folder, 'jekyll', 'build', '--destination', 'public');
  return 'post.html';
};

async function hexo(folder, post) {
  write(folder, {
    'package.json': '{ "hexo": { "version": "8.1.2" } }',
    '_config.yml': 'theme: plain\npermalink: ":title/"',
    'themes/plain/layout/post.njk': `${HEAD}{{ page.content | safe }}`,
    'source/_posts/post.md': `---\ntitle: Post\n---\n${post}`,
  });
  const site = new Hexo(folder, { silent: true });
  await site.init();
  await site.loadPlugin(createRequire(import.meta.url).resolve('hexo-renderer-marked'));
  await site.call('generate', {});
  await site.exit();
  cpSync(join(dist, 'mazewalk.js'), join(folder, 'public/mazewalk.js'));
  return 'post/';
}

/** Instant navigation needs the site's own address. The home page links to the post. */
function material(folder, post, origin) {
  write(folder, {
    'mkdocs.yml': `site_name: Blog
site_url: ${origin}/
site_dir: public
theme: { name: material, font: false, features: [navigation.instant, content.code.copy] }
markdown_extensions: [pymdownx.superfences, pymdownx.highlight: { linenums: true }]
extra_javascript: [/mazewalk.js]`,
    'docs/index.md': '# Home\n\n[Read the post](post.md)',
    'docs/post.md': `# Post\n\n${post}`,
  });
  run(folder, 'mkdocs', 'build');
  return 'post/';
}

const has = (program) => !spawnSync(program, ['--help']).error;

export const GENERATORS = [
  { name: 'Hugo with no line numbers', program: 'hugo', build: hugo('') },
  { name: 'Hugo with line numbers in a table', program: 'hugo', build: hugo('lineNos = true') },
  { name: 'Hugo with inline line numbers', program: 'hugo', build: hugo('lineNos = true\nlineNumbersInTable = false') },
  {
    name: 'Hugo with inline line numbers and classes',
    program: 'hugo',
    build: hugo('lineNos = true\nlineNumbersInTable = false\nnoClasses = false'),
  },
  { name: 'Jekyll', program: 'jekyll', build: jekyll('title: Blog') },
  {
    name: 'Jekyll with line numbers',
    program: 'jekyll',
    build: jekyll('kramdown: { syntax_highlighter_opts: { block: { line_numbers: true } } }'),
  },
  { name: 'Hexo', program: process.execPath, build: hexo },
  { name: 'MkDocs Material', program: 'mkdocs', build: material, isInstant: true },
].map((generator) => ({ ...generator, isInstalled: () => has(generator.program) }));
