// In each engine, programs are judged and watched, and reach nothing outside their sandbox.

import { createServer } from 'node:http';
import { example, program, SLOW } from './support/code.mjs';
import { ENGINES } from './support/engines.mjs';
import { expect, skipWithout, test } from './support/index.mjs';

// These run in the page, so each stands alone.
function open([name, text]) {
  const files = new DataTransfer();
  const picker = document.getElementById('code-file');
  files.items.add(new File([text], name));
  picker.files = files.files;
  picker.dispatchEvent(new Event('change'));
}
const textOf = (selector) => document.querySelector(selector)?.textContent ?? null;
const attributeOf = ([selector, name]) => document.querySelector(selector)?.getAttribute(name) ?? null;
const click = (label) =>
  [...document.querySelectorAll('.code-card button')].find((button) => button.textContent.trim() === label).click();

/** It tries the test's own server, storage and the page, and prints whatever it got. */
const prying = (origin) => `
import js
print(input(), js.eval("""(() => {
  const got = [], attempt = (name, action) => { try { if (action()) got.push(name); } catch {} };
  const later = (name, action) => attempt(name, () => void Promise.resolve(action()).then((value) => value && self.late.push(name), () => {}));
  if (self.late) return 'late:' + self.late;
  self.late = [];
  attempt('request', () => { const request = new XMLHttpRequest(); request.open('GET', '${origin}/request', false); request.send(); return true; });
  attempt('script', () => importScripts('${origin}/script') || true);
  attempt('socket', () => void new WebSocket('${origin.replace('http', 'ws')}/socket'));
  attempt('events', () => void new EventSource('${origin}/events'));
  attempt('worker', () => void new Worker('data:text/javascript,fetch("${origin}/worker")'));
  attempt('channel', () => new BroadcastChannel('page').postMessage('hello'));
  attempt('page', () => self.document ?? self.parent ?? self.localStorage);
  attempt('origin', () => self.origin !== 'null');
  later('fetch', () => fetch('${origin}/fetch', { mode: 'no-cors' }));
  later('import', () => import('${origin}/import'));
  later('caches', () => caches.keys());
  later('files', () => navigator.storage.getDirectory());
  later('database', () => new Promise((resolve) => { indexedDB.open('a').onsuccess = resolve; }));
  return 'got:' + got;
})()"""))`;

for (const { name, path, start, tag } of ENGINES) {
  test(`${name} judges and debugs, in a sandbox`, { tag }, async ({ site }) => {
    skipWithout(name, path);
    test.setTimeout(480_000);
    const reached = [];
    const server = createServer((request, response) => response.end(String(reached.push(request.url))));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const browser = await start(path);
    const poll = (action, argument) => expect.poll(() => browser.evaluate(action, argument), SLOW);
    const bring = async (file, text, button) => {
      await browser.evaluate(open, [file, text]);
      await poll(textOf, '.cm-content').toContain(text.trim().split('\n').slice(0, 4).join('').slice(0, 80));
      await browser.evaluate(click, button);
    };
    try {
      await browser.goto(`${site.url}index.html`);
      await poll(textOf, '#output').toMatch(/\d/);
      await browser.evaluate(() => {
        window.heard = [];
        window.channel = Object.assign(new BroadcastChannel('page'), { onmessage: () => window.heard.push('channel') });
        addEventListener('message', () => window.heard.push('message'));
      });
      const canSwitchStacks = await browser.evaluate(() => 'Suspending' in WebAssembly);
      for (const [file, text, kind, line] of [
        ['a.cpp', example('hdu1728-depth-first.cpp'), 'wrong', '14'],
        [
          'hdu1728-b.c',
          '#include <stdio.h>\nint main() {\n  int cases;\n  scanf("%d", &cases);\n  puts(7 / (cases / 1000) ? "yes" : "no");\n}',
          'crash',
          '5',
        ],
        ['c.cpp', program('right/hdu-deep.cpp'), canSwitchStacks ? 'accepted' : 'inconclusive', null],
        ['d.py', example('hdu1728-rays.py'), 'wrong', '14'],
        ['e.py', program('right/poj-sets.py'), 'accepted', null],
      ]) {
        await bring(file, text, 'Judge');
        await poll(attributeOf, ['#verdict', 'data-kind']).toBeTruthy();
        expect(
          await browser.evaluate(attributeOf, ['#verdict', 'data-kind']),
          await browser.evaluate(textOf, '#verdict'),
        ).toBe(kind);
        await poll(attributeOf, ['#verdict [data-line]', 'data-line']).toBe(line);
      }
      await bring('poj3083-f.py', prying(`http://127.0.0.1:${server.address().port}`), 'Run');
      await poll(textOf, '#verdict pre').toBe('1 got:\n');
      await new Promise((resolve) => setTimeout(resolve, 1500));
      await browser.evaluate(click, 'Run');
      await poll(textOf, '#verdict pre').toBe('1 late:\n');
      expect([reached, await browser.evaluate(() => window.heard)]).toEqual([[], []]);
    } finally {
      await browser.close();
      server.close();
    }
  });
}
