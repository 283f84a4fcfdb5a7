// Three browser engines behind one small interface: goto, evaluate, drag, chord and close.

import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import puppeteer from 'puppeteer-core';

const find = (...names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

/** Playwright's pages and Puppeteer's are alike in these. */
function driverOf(browser, page) {
  return {
    goto: (url) => page.goto(url),
    evaluate: (action, argument) => page.evaluate(action, argument),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to);
      await page.mouse.up();
    },
    async chord(key) {
      await page.keyboard.down('Control');
      await page.keyboard.press(key);
      await page.keyboard.up('Control');
    },
    close: () => browser.close(),
  };
}

async function startChromium(executablePath) {
  const browser = await chromium.launch({ executablePath });
  return driverOf(browser, await browser.newPage());
}

async function startFirefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1200, height: 800 },
  });
  return driverOf(browser, await browser.newPage());
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** WebKitGTK speaks WebDriver and needs a display. */
async function startWebKit(executablePath) {
  const port = await freePort();
  const command = ['-a', '-s', '-screen 0 1400x1000x24', executablePath, `--port=${port}`, '--host=127.0.0.1'];
  const child = spawn('xvfb-run', command, { detached: true, stdio: 'ignore' });
  const stop = () => process.kill(-child.pid);
  const send = async (path, body, method = 'POST') => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session;
  for (let tries = 1; !session; tries++) {
    await setTimeout(200);
    session = await send('session', { capabilities: {} }).catch((error) => {
      if (tries < 100 && error instanceof TypeError) return undefined;
      stop();
      throw error;
    });
  }
  const call = (path, body) => send(`session/${session.sessionId}/${path}`, body);
  const perform = (type, actions) => call('actions', { actions: [{ type, id: type, actions }] });
  const move = ([x, y]) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const CONTROL = '\uE009';
  await call('window/rect', { width: 1200, height: 900 });
  return {
    goto: (url) => call('url', { url }),
    evaluate: (action, argument = null) =>
      call('execute/sync', { script: `return (${action})(arguments[0])`, args: [argument] }),
    drag: (from, to) =>
      perform('pointer', [move(from), { type: 'pointerDown', button: 0 }, move(to), { type: 'pointerUp', button: 0 }]),
    chord: (key) =>
      perform(
        'key',
        [
          ['keyDown', CONTROL],
          ['keyDown', key],
          ['keyUp', key],
          ['keyUp', CONTROL],
        ].map(([type, value]) => ({ type, value })),
      ),
    close: () => send(`session/${session.sessionId}`, undefined, 'DELETE').finally(stop),
  };
}

export const ENGINES = [
  { name: 'Chromium', path: process.env.CHROMIUM ?? chromium.executablePath(), start: startChromium },
  { name: 'Firefox', path: find('firefox-esr', 'firefox'), start: startFirefox },
  { name: 'WebKit', path: find('xvfb-run') && find('WebKitWebDriver'), start: startWebKit },
];
