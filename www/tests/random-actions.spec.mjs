import { solve } from '../dist/mazewalk.mjs';
import { expect, HDU, hideRoute, input, output, POJ, ROOM, TIE, test } from './support/index.mjs';
import { actAtRandom } from './support/random-user.mjs';

const BATCHES = 60;
const BATCH = 50;
const TEXTS = [POJ, HDU, TIE, ROOM, 'S.#\n..E', '[[0,1],[0,0]]', 'S.?', ''];

function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** In an embed: the result that each link gives. */
async function follow(links) {
  const element = document.querySelector('maze-walk');
  const results = [];
  for (const link of links) {
    await new Promise((resolve) => {
      element.addEventListener('solve', resolve, { once: true });
      element.setAttribute('maze', link);
    });
    results.push(element.result);
  }
  return JSON.stringify(results);
}

function judgeLine({ left, right, shortest, withinK }, isTurns) {
  if (isTurns) return withinK.outcome === 'reached' ? 'yes' : 'no';
  return [left, right, shortest].map(({ squares }) => squares ?? -1).join(' ');
}

const OTHERS = {
  'CSES Labyrinth': 'cses1193',
  'POJ 3984': 'poj3984',
  'AtCoder ABC007 C': 'abc007c',
  'Codeforces 793B': 'cf793b',
  'Laser Phones': 'laser-phones',
  'Obstacle Course': 'obstacle-course',
};

/** The library cannot be told which characters the user has picked as marks, so they are rewritten as `S` and `E`. */
function withPickedMarks(text, meanings) {
  if (!Object.keys(meanings).some((character) => /[SE]/.test(character))) return text;
  const letters = { start: 'S', end: 'E' };
  return text.replace(/./g, (own) => letters[meanings[own]] ?? (meanings[own] === 'open' ? '.' : own));
}

/** Laser Phones' text does not say which mark is the start. */
async function expectOtherAgreement({ result, text, meanings, walls, isRefused, index, otherJudge, output }, linked) {
  expect(linked, text).toEqual(result);
  if (isRefused) return;
  const solved = await solve(withPickedMarks(text, meanings), { walls, problem: OTHERS[otherJudge] });
  const told = ({ rows, cols, start, end }) => [rows, cols, [start, end].map(JSON.stringify).sort()];
  expect([told(solved.mazes[index]), solved.output], text).toEqual([told(result), output]);
}

async function expectAgreement({ result, text, meanings, walls, isRefused, index, isTurns, output }, linked) {
  const lines = output.trim().split('\n');
  const pairs = [
    [linked, result],
    isRefused ? [output, 'None, until the input can be read.'] : [lines[index], judgeLine(result, isTurns)],
  ];
  if (!isRefused) {
    const { format, mazes } = await solve(withPickedMarks(text, meanings), { walls });
    // Only HDU's text has a k, and no text has a first heading.
    const told = ({ rows, cols, start, end, k, shortest }) => [
      rows,
      cols,
      start,
      end,
      shortest,
      format === 'hdu1728' && isTurns && k,
    ];
    pairs.push([told(mazes[index]), told(result)], [mazes.length, lines.length]);
  }
  const broken = pairs.find(([one, other]) => JSON.stringify(one) !== JSON.stringify(other));
  if (broken) expect(broken[0], text).toEqual(broken[1]);
}

test.use({ viewport: { width: 900, height: 560 } });

test(`after each of ${BATCHES * BATCH} random actions the text, the answer and the link agree`, async ({
  playground: page,
  context,
  site,
}) => {
  test.setTimeout(600_000);
  const random = seeded(1728);
  const first = await input(page).inputValue();
  await page.getByLabel('New maze', { exact: true }).click();
  await page.getByLabel('Seed').fill('3');
  await page.keyboard.press('Escape');
  await hideRoute(page, 'Right hand');
  const reader = await context.newPage();
  await reader.setViewportSize({ width: 200, height: 200 });
  await reader.goto(`${site.url}embed.html#SE`);
  await expect(reader.getByRole('status')).toBeVisible();
  const texts = new Set();
  for (let batch = 0; batch < BATCHES; batch++) {
    const move = () => ({
      shares: Array.from({ length: 5 }, random),
      text: TEXTS[Math.floor(random() * TEXTS.length)],
    });
    const seen = JSON.parse(await page.evaluate(actAtRandom, Array.from({ length: BATCH }, move)));
    const linked = JSON.parse(
      await reader.evaluate(
        follow,
        seen.map(({ link }) => link),
      ),
    );
    for (const [action, sight] of seen.entries()) {
      await (sight.otherJudge ? expectOtherAgreement : expectAgreement)(sight, linked[action]);
      texts.add(sight.text);
    }
  }
  expect(texts.size).toBeGreaterThan(200);
  await page.getByRole('button', { name: 'Undo' }).evaluate(async (undo) => {
    while (!undo.disabled) await Promise.resolve(undo.click());
  });
  await expect(input(page)).toHaveValue(first);
  await expect(output(page)).toHaveText('35 55 23');
});
