import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Browser, Tab } from './support/tab.mjs';

test('persistent storage is asked for once, and only when there is work to keep', () => {
  const browser = new Browser();
  const tab = new Tab(browser);
  tab.chooseProblem('hdu1728');
  browser.wait(1000);
  assert.equal(browser.persistRequests, 0);
  for (const col of [3, 4]) {
    tab.draw(2, col);
    browser.wait(1000);
    assert.equal(browser.persistRequests, 1);
  }
});
