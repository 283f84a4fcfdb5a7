// From a cold start to the playground's first painted maze, for this build and in turns for another's folder.

import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { www } from '../tools/paths.mjs';

const ROUNDS = 15;
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const NETWORKS = {
  Loopback: { latency: 0, downloadThroughput: -1 },
  '20 Mbit/s, 40 ms': { latency: 40, downloadThroughput: 20e6 / 8 },
};

const folders = [`${www}dist`, ...process.argv.slice(2)];
const zipped = new Map();
const server = createServer(({ url }, response) => {
  const [, place, name] = url.split('/');
  if (!(extname(url) in TYPES)) return response.writeHead(404).end();
  if (!zipped.has(url)) zipped.set(url, gzipSync(readFileSync(`${folders[place]}/${name}`)));
  response.writeHead(200, { 'content-type': TYPES[extname(url)], 'content-encoding': 'gzip' }).end(zipped.get(url));
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

function watchForAnswer() {
  window.painted = new Promise((resolve) => {
    const look = () => {
      const canvas = document.querySelector('maze-walk')?.shadowRoot?.querySelector('canvas');
      // A canvas that has not been drawn on is 300 pixels wide.
      if (!canvas || canvas.width === 300) return requestAnimationFrame(look);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(0);
    };
    look();
  });
}

/** A context of its own has no cache of files or of compiled code. */
async function coldStart(place, network) {
  const page = await browser.newPage({ viewport: { width: 1320, height: 830 }, locale: 'en' });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.emulateNetworkConditions', { offline: false, uploadThroughput: -1, ...network });
  await page.addInitScript(watchForAnswer);
  await page.goto(`http://127.0.0.1:${server.address().port}/${place}/index.html`);
  const time = await page.evaluate(() => window.painted);
  await page.close();
  return time;
}

for (const [name, network] of Object.entries(NETWORKS)) {
  const times = folders.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [place, own] of times.entries()) own.push(await coldStart(place, network));
  const [ours, ...others] = times.map((own) => own.sort((one, other) => one - other)[ROUNDS >> 1]);
  const compared = others.map((time) => `; the other ${time.toFixed(0)} ms, ratio ${(ours / time).toFixed(2)}`);
  console.log(`${name}: ${ours.toFixed(0)} ms${compared.join('')}`);
}
for (const [url, { length }] of zipped) if (url.endsWith('.js')) console.log(`${url}: ${length} bytes gzipped`);
await browser.close();
server.close();
