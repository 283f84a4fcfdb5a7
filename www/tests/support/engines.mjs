// Three browser engines behind one small interface: goto, reload, inOtherTab, evaluate, drag, touch, chord and close.
// `touch` takes where each finger is at each moment: all go down at the first, and up after the last.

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
function driverOf(browser, tabs, first, touch) {
  let page = first;
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    async inOtherTab(action) {
      page = await tabs.newPage();
      await action();
      page = first;
      await page.bringToFront();
    },
    touch,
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
  const tabs = await browser.newContext();
  const page = await tabs.newPage();
  const session = await tabs.newCDPSession(page);
  const send = (type, points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  return driverOf(browser, tabs, page, async (first, ...later) => {
    await send('touchStart', first);
    for (const points of later) await send('touchMove', points);
    await send('touchEnd', []);
  });
}

async function startFirefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1200, height: 800 },
  });
  const page = await browser.newPage();
  return driverOf(browser, browser, page, async (first, ...later) => {
    const fingers = [];
    for (const point of first) fingers.push(await page.touchscreen.touchStart(...point));
    for (const points of later) for (const [place, finger] of fingers.entries()) await finger.move(...points[place]);
    for (const finger of fingers) await finger.end();
  });
}

/** WebKitGTK's driver has no fingers, so the page is sent the events that they would make. This runs there. */
function touchByEvents(moments) {
  const canvas = document.querySelector('maze-walk').shadowRoot.querySelector('canvas');
  canvas.setPointerCapture = () => undefined;
  const send = (type, points, buttons) => {
    for (const [place, [clientX, clientY]] of points.entries()) {
      const finger = { pointerId: 10 + place, pointerType: 'touch', isPrimary: !place, clientX, clientY, buttons };
      canvas.dispatchEvent(new PointerEvent(type, { ...finger, bubbles: true, composed: true, cancelable: true }));
    }
  };
  for (const [index, points] of moments.entries()) send(index ? 'pointermove' : 'pointerdown', points, 1);
  send('pointerup', moments.at(-1), 0);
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
  const evaluate = (action, argument = null) =>
    call('execute/sync', { script: `return (${action})(arguments[0])`, args: [argument] });
  return {
    goto: (url) => call('url', { url }),
    reload: () => call('refresh', {}),
    async inOtherTab(action) {
      const first = await send(`session/${session.sessionId}/window`, undefined, 'GET');
      await call('window', { handle: (await call('window/new', { type: 'tab' })).handle });
      await action();
      await call('window', { handle: first });
    },
    evaluate,
    touch: (...moments) => evaluate(touchByEvents, moments),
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
  { name: 'Chromium', path: process.env.CHROMIUM ?? chromium.executablePath(), start: startChromium, tag: [] },
  { name: 'Firefox', path: find('firefox-esr', 'firefox'), start: startFirefox, tag: '@slow' },
  { name: 'WebKit', path: find('xvfb-run') && find('WebKitWebDriver'), start: startWebKit, tag: '@slow' },
];
