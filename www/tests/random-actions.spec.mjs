import { solve } from '../dist/mazewalk.mjs';
import { expect, HDU, POJ, ROOM, TIE, test } from './support/index.mjs';

const ACTIONS = 2000;
const TEXTS = [POJ, HDU, TIE, ROOM, 'S.#\n..E', '[[0,1],[0,0]]', 'S.?', ''];

function seeded(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** In the page: works one control, chosen by the numbers given. */
function operate([kind, first, second, text]) {
  const pick = (selector, number) => {
    const found = [
      ...document.querySelectorAll(selector),
      ...document.querySelector('maze-walk').shadowRoot.querySelectorAll(selector),
    ];
    return found[number % found.length];
  };
  const enter = (field, value, event) => {
    if (!field) return;
    field.value = value;
    field.dispatchEvent(new Event(event, { bubbles: true }));
  };
  const select = pick('main select', first);
  const actions = [
    () => pick('.modes button, .picker button, .point, #reading button, .answer [type=checkbox]', first).click(),
    () => pick('.toolbar .row > button', first).click(),
    () => pick('.item', first).click(),
    () => pick('footer .icon', first).click(),
    () => enter(select, select.options[second % select.length].value, 'change'),
    () => enter(pick('[type=range]', first), second % 8, 'input'),
    () => enter(document.getElementById('input'), text, 'input'),
  ];
  actions[kind]();
}

/** In the page: what the text box, the output and the shared link say. */
async function observe() {
  const share = document.querySelector('[aria-label=Share]');
  share.click();
  await Promise.resolve();
  await Promise.resolve();
  const link = document.getElementById('link').textContent.split('#')[1];
  const dialog = document.querySelector('dialog');
  await new Promise((resolve) => {
    dialog.addEventListener('close', resolve);
    dialog.close();
  });
  const { result } = document.querySelector('maze-walk');
  const box = document.getElementById('input');
  return {
    link,
    result,
    text: box.value,
    walls: document.querySelector('.input > .field input')?.value || undefined,
    isRefused: box.getAttribute('aria-invalid') === 'true',
    index: (document.querySelector('.picker input')?.value ?? 1) - 1,
    isTurns: Boolean(document.querySelector('.verdict')),
    lines: document.getElementById('output').textContent.trim().split('\n'),
  };
}

/** In a second tab: what the link holds. */
async function follow(link) {
  const element = document.querySelector('maze-walk');
  await new Promise((resolve) => {
    element.addEventListener('solve', resolve, { once: true });
    element.setAttribute('maze', link);
  });
  return element.result;
}

const line = (maze, isTurns) =>
  isTurns
    ? maze.withinK.outcome === 'reached'
      ? 'yes'
      : 'no'
    : [maze.left, maze.right, maze.shortest].map(({ squares }) => squares ?? -1).join(' ');

test(`after each of ${ACTIONS} random actions the text, the answer and the link agree`, async ({
  playground: page,
  context,
  site,
}) => {
  test.setTimeout(900_000);
  const random = seeded(1728);
  await page.getByLabel('Seed').evaluate((field) => {
    field.value = '3';
    field.dispatchEvent(new Event('input'));
  });
  const first = await page.evaluate(observe);
  const reader = await context.newPage();
  await reader.goto(`${site.url}embed.html#${first.link}`);
  await expect(reader.getByRole('status')).toBeVisible();
  const box = await page.locator('canvas').boundingBox();
  const point = () => [box.x + random(box.width), box.y + random(box.height)];
  for (let action = 0; action < ACTIONS; action++) {
    const kind = random(10);
    if (kind < 7) {
      await page.evaluate(operate, [kind, random(1000), random(1000), TEXTS[random(TEXTS.length)]]);
    } else {
      await page.mouse.move(...point());
      await page.mouse.down();
      if (kind > 7) await page.mouse.move(...point());
      await page.mouse.up();
    }
    const { link, result, text, walls, isRefused, index, isTurns, lines } = await page.evaluate(observe);
    const agreements = [
      [await reader.evaluate(follow, link), result],
      [lines[index], line(result, isTurns)],
    ];
    if (!isRefused) {
      const { format, mazes } = await solve(text, { walls });
      // Only HDU's text has a k, and no text has a first heading.
      const told = ({ rows, cols, start, end, k, shortest }) => [
        rows,
        cols,
        start,
        end,
        shortest,
        format === 'hdu1728' && isTurns && k,
      ];
      agreements.push([told(mazes[index]), told(result)], [mazes.length, lines.length]);
    }
    const broken = agreements.find(([one, other]) => JSON.stringify(one) !== JSON.stringify(other));
    if (broken) expect(broken[0], `action ${action} on\n${text}`).toEqual(broken[1]);
  }
  await page.getByRole('button', { name: 'Undo' }).evaluate(async (undo) => {
    while (!undo.disabled) await Promise.resolve(undo.click());
  });
  const last = await page.evaluate(observe);
  expect([last.text, last.result]).toEqual([first.text, first.result]);
});
