/** Runs in the page, so it stands alone. Lists what overflows, overlaps or is too small to use. */
export function layoutFaults() {
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('.menu[open] .panel') ?? document.body;
  const roots = [scope, ...[...scope.querySelectorAll('maze-walk')].map(({ shadowRoot }) => shadowRoot)];
  const all = (selector) =>
    roots.flatMap((root) => [...root.querySelectorAll(selector)]).filter((element) => element.checkVisibility());
  const parentOf = (element) => element.parentElement ?? element.getRootNode().host;
  const name = (element) =>
    `${element.localName} “${element.ariaLabel ?? element.textContent.replace(/\s+/g, ' ').slice(0, 30)}”`;
  const faults = [];

  /** The part of an element that no scrolling box hides. */
  const seen = (element) => {
    let { left, top, right, bottom } = element.getBoundingClientRect();
    for (let box = parentOf(element); box && box !== document.body; box = parentOf(box)) {
      if (getComputedStyle(box).overflowY === 'visible') continue;
      const clip = box.getBoundingClientRect();
      top = Math.max(top, clip.top);
      bottom = Math.min(bottom, clip.bottom);
    }
    return { left, top, right, bottom };
  };

  for (const box of [
    document.documentElement,
    ...all('.top,.card,.scrolled,.toolbar,.notice,footer,button,summary,li'),
    scope,
  ])
    if (box.scrollWidth > box.clientWidth + 1 && !box.matches('.point')) faults.push(`${name(box)} overflows sideways`);

  const controls = all('button,summary,select,input,textarea,a');
  for (const control of controls) {
    const { left, right, width, height } = (control.closest('.check') ?? control).getBoundingClientRect();
    const least = control.matches('[type=range]') ? 100 : 24;
    if (width < least - 0.5 || height < 23.5) faults.push(`${name(control)} is ${width}×${height}`);
    if (left < 0 || right > innerWidth) faults.push(`${name(control)} is off the screen`);
  }

  const parts = [
    ...controls,
    ...all('h1,h2,.tick,.point span:not(:empty),.score,.verdict,.narration,.where,.position,.board,#output,#reading p'),
  ];
  for (const [index, one] of parts.entries()) {
    for (const other of parts.slice(index + 1).filter((other) => !one.contains(other) && !other.contains(one))) {
      const a = seen(one);
      const b = seen(other);
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      if (across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
        faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  }
  return faults;
}
