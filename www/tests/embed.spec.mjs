import {
  COLOURS,
  colourAt,
  expect,
  HDU,
  input,
  LINKS_V1,
  POJ,
  press,
  ROOM,
  survey,
  TIE,
  test,
} from './support/index.mjs';

const status = (scope) => scope.getByRole('status');
const oneLine = (text) => text.replaceAll('\n', ' ');

test('the tag and the three code-block forms work, also when added later', async ({ page, blog, script }) => {
  const forms = `<maze-walk><pre>${TIE}</pre></maze-walk><pre class="mazewalk">${TIE}</pre>
    <pre><code class="language-mazewalk">${TIE}</code></pre><pre><code>mazewalk k=0 lang=en\n${TIE}</code></pre>
    <pre class="shell">mazewalk solve maze.txt\nyes</pre>`;
  await page.goto(blog.publish(`<style>body { --maze-walk-height: 90px }</style>${script}${forms}`));
  const answers = [/yes/, /yes/, /yes/, /no: needs 1 turn/];
  await expect(status(page)).toHaveText(answers);
  await page.evaluate((forms) => document.body.insertAdjacentHTML('beforeend', `<div>${forms}</div>`), forms);
  await page.locator('maze-walk').last().scrollIntoViewIfNeeded();
  await expect(status(page)).toHaveText([...answers, ...answers]);
  await expect(page.locator('.shell')).toHaveCount(2);
});

test('every released attribute is live, and result and solve follow', async ({ page, blog, script }) => {
  await page.goto(
    blog.publish(`<script>seen = []; addEventListener('solve', (event) => seen.push(event.detail.k))</script>
    ${script}<maze-walk maze="${oneLine(HDU)}"></maze-walk>`),
  );
  const element = page.locator('maze-walk');
  const set = (name, value) => element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await expect(status(page)).toHaveText('no: needs 2 turns');
  const steps = [
    ['case', '2', 'yes 2 turns, 5 squares'],
    ['k', '0', 'no: needs 2 turns'],
    ['end', '1,3', 'yes 0 turns, 3 squares'],
    ['start', '1,2', 'yes 0 turns, 2 squares'],
    ['show', 'left,shortest', 'Left hand 2 Shortest 2'],
    ['heading', 'north', 'Left hand 4 Shortest 2'],
    ['lang', 'zh-CN', '左手扶墙 4 最短路 2'],
  ];
  for (const [name, value, answer] of steps) {
    await set(name, value);
    await expect(status(page)).toHaveText(answer);
  }
  await set('lesson', 'shortest');
  await set('step', '1');
  await expect(page.locator('.narration')).toHaveText('距离 1：新到达 3 格。');
  expect(await element.evaluate(({ result }) => [result.start, result.withinK.moves])).toEqual([
    { row: 1, col: 2 },
    'E',
  ]);
  expect((await page.evaluate(() => seen)).slice(0, 3)).toEqual([1, 2, 0]);
  await set('theme', 'dark');
  await expect(page.locator('.card')).toHaveCSS('background-color', 'rgb(26, 31, 43)');
  await set('autoplay', '');
  await expect(page.locator('.narration')).toContainText('到达终点');
  await set('k', 'many');
  await expect(page.getByRole('alert')).toHaveText('k="many" 无效。');
});

test('a reader moves k, edits where allowed, resets, and opens the playground', async ({
  page,
  blog,
  script,
  context,
}) => {
  await page.goto(blog.publish(`${script}<maze-walk><pre>${TIE}</pre></maze-walk>`));
  const at = await survey(page);
  await page.mouse.click(...at(1, 2));
  await expect(status(page)).toHaveText(/^yes/);
  await page.locator('maze-walk').evaluate((element) => element.toggleAttribute('editable'));
  await page.mouse.click(...at(1, 2));
  await expect(status(page)).toHaveText('no: needs 2 turns');
  await page.getByLabel('k', { exact: true }).fill('2');
  const [opened] = await Promise.all([context.waitForEvent('page'), page.getByRole('link', { name: 'Open' }).click()]);
  await expect(input(opened)).toHaveValue('1\n3 3\n.*.\n...\n*..\n2 1 1 2 3\n');
  await press(page, 'Reset');
  await expect(status(page)).toHaveText('yes 1 turn, 4 squares');
});

test('a bad maze shows its error in place, as text, and harms no other', async ({ page, blog, script }) => {
  const markup = '&lt;img src=x onerror=alert(1)&gt;';
  await page.goto(
    blog.publish(`${script}<style>body { --maze-walk-height: 200px }</style>
    <maze-walk><pre>S.E\n${markup}\n...</pre></maze-walk><maze-walk maze="SE" show="${markup}"></maze-walk>
    <maze-walk maze="#S# #.# #E#"></maze-walk>`),
  );
  await expect(page.getByRole('alert')).toHaveText([
    /^Line 2: '<' is not/,
    'show="<img src=x onerror=alert(1)>" is not valid.',
  ]);
  await expect(status(page)).toHaveText(/Shortest 3/);
  await expect(page.locator('img')).toHaveCount(0);
});

test('it works in a sandboxed frame, and as embed.html', async ({ page, blog, script, site }) => {
  const inner = blog.publish(`${script}<pre class="mazewalk">${POJ}</pre>`);
  await page.goto(
    blog.publish(`<iframe sandbox="allow-scripts" src="${inner}" height="440"></iframe>
    <iframe sandbox="allow-scripts" src="${site.url}embed.html?lang=zh#${LINKS_V1[1]}" height="440"></iframe>`),
  );
  await expect(status(page.frameLocator('iframe >> nth=0'))).toHaveText('Left hand 37 Right hand 5 Shortest 5');
  await expect(status(page.frameLocator('iframe >> nth=1'))).toContainText('转弯 2 次，共 5 格');
});

test('a strict policy needs only wasm-unsafe-eval, and without it the text stays', async ({
  page,
  blog,
  script,
  site,
}) => {
  const under = (extra) =>
    blog.publish(`${script}<pre class="mazewalk">${ROOM}</pre>`, {
      'content-security-policy': `default-src 'none'; require-trusted-types-for 'script'; script-src ${site.url} ${extra}`,
    });
  const complaints = [];
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && complaints.push(message.text()));
  await page.goto(under("'wasm-unsafe-eval'"));
  expect(await colourAt(page, (await survey(page))(3, 3))).toBe(COLOURS.shortest);
  expect(complaints).toEqual([]);
  await page.goto(under(''));
  await expect(page.getByRole('alert')).toHaveText(/WebAssembly is blocked/);
  await expect(page.locator('.frame pre')).toHaveText(ROOM);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });
  test('the maze stays readable', async ({ page, blog, script }) => {
    await page.goto(blog.publish(`${script}<maze-walk><pre>${ROOM}</pre></maze-walk>`));
    await expect(page.getByText('S.....E')).toBeVisible();
  });
});

test('a start needs to fit only the maze that is shown', async ({ page, blog, script }) => {
  await page.goto(
    blog.publish(`${script}<maze-walk case="2" start="2,1" show="shortest"><pre>SE\n\nS..\n..E</pre></maze-walk>`),
  );
  await expect(page.getByRole('status')).toHaveText('Shortest 3');
});

test('a figure gives the playground’s warnings, in the console', async ({ page, blog, script }) => {
  const warned = page.waitForEvent(
    'console',
    (message) => message.type() === 'warning' && /^mazewalk/.test(message.text()),
  );
  await page.goto(blog.publish(`${script}<maze-walk maze="101 101 101"></maze-walk>`));
  expect((await warned).text()).toMatch(/1 was taken as wall|border/);
  await expect(status(page)).toHaveText(/Shortest 3/);
});
