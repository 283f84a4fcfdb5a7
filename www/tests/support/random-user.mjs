/**
 * Runs in the page, so it stands alone. It works the controls that `moves` pick, and returns what the text box, the
 * output and the link say after each. A round trip per action would make thousands of them too slow.
 */
export async function actAtRandom(moves) {
  const element = document.querySelector('maze-walk');
  const canvas = element.shadowRoot.querySelector('canvas');
  const pick = (selector, share) => {
    const found = [...document.querySelectorAll(selector), ...element.shadowRoot.querySelectorAll(selector)];
    // Any problem has no maze to check.
    const kept = found.filter((control) => !control.matches('.modes .item:first-child'));
    return kept[Math.floor(share * kept.length)];
  };
  const enter = (field, value, event) =>
    Object.assign(field, { value }).dispatchEvent(new Event(event, { bubbles: true }));
  const point = (type, x, y) => {
    const box = canvas.getBoundingClientRect();
    const place = { clientX: box.x + x * box.width, clientY: box.y + y * box.height };
    canvas.dispatchEvent(new PointerEvent(type, { pointerId: 1, pointerType: 'mouse', buttons: 1, ...place }));
  };
  // The page renders in microtasks.
  const rendered = async () => {
    for (let turn = 0; turn < 4; turn++) await Promise.resolve();
  };
  // The link is read from Share, as browsers ration the address's changes.
  const sharedLink = async () => {
    document.querySelector('[aria-label=Share]').click();
    await rendered();
    const link = document.getElementById('link').textContent.split('#')[1];
    document.querySelector('dialog').dispatchEvent(new Event('close'));
    await rendered();
    return link;
  };
  const seen = [];
  for (const { shares, text } of moves) {
    const [kind, a, b, c, d] = shares;
    const select = pick('main select', a);
    const stroke = (x, y) => {
      point('pointerdown', a, b);
      point('pointermove', x, y);
      point('pointerup', x, y);
    };
    const actions = [
      () =>
        pick('.modes button, .picker button, .point, #reading button, main [type=checkbox]:not(.toolbar *)', a).click(),
      () => pick('.toolbar .row > button, .toolbar > button', a).click(),
      () => pick(':is(.modes, .stage) .item', a).click(),
      () => pick('footer .icon', a).click(),
      () => enter(select, select.options[Math.floor(b * select.length)].value, 'change'),
      // A walk has no slider.
      () => pick('[type=range]', a) && enter(pick('[type=range]', a), Math.floor(b * 8), 'input'),
      () => enter(document.getElementById('input'), text, 'input'),
      () => stroke(a, b),
      () => stroke(c, d),
      () => stroke(c, b),
    ];
    actions[Math.floor(kind * actions.length)]();
    await rendered();
    // A presentation hides the controls that are worked here.
    document.querySelector('[aria-label="Stop presenting"]')?.click();
    await rendered();
    const box = document.getElementById('input');
    seen.push({
      link: await sharedLink(),
      result: element.result,
      text: box.value,
      meanings: Object.fromEntries(
        [...document.querySelectorAll('#alphabet label')].map(({ firstChild, control }) => [
          firstChild.textContent,
          control.value,
        ]),
      ),
      walls: document.querySelector('.input > .field input')?.value || undefined,
      isRefused: box.getAttribute('aria-invalid') === 'true',
      index: (document.querySelector('.picker input')?.value ?? 1) - 1,
      isTurns: Boolean(document.querySelector('.verdict')),
      otherJudge: document.querySelector('.modes.other summary')?.textContent.trim(),
      output: document.getElementById('output')?.textContent,
    });
  }
  return JSON.stringify(seen);
}
