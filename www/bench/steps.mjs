/**
 * This runs in the page. `triples` are steps of the debugger, or else of the last figure, three at a time. It gives the slowest of their
 * medians, in frames, from the slider's event to the painted canvas.
 */
export async function slowestStep(triples) {
  const root = document.querySelector('.debugger') ?? [...document.querySelectorAll('maze-walk')].pop().shadowRoot;
  const [slider, canvas] = ['footer input', 'canvas'].map((selector) => root.querySelector(selector));
  const time = async (value) => {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    Object.assign(slider, { value }).dispatchEvent(new Event('input'));
    await Promise.resolve();
    // Reading a pixel makes the canvas finish its drawing.
    canvas.getContext('2d').getImageData(0, 0, 1, 1);
    return performance.now() - began;
  };
  let slowest = 0;
  for (const [one, two, three] of triples)
    slowest = Math.max(slowest, [await time(one), await time(two), await time(three)].sort((a, b) => a - b)[1]);
  return (slowest / (1000 / 60)).toFixed(2);
}

export const lastStep = async (page) => Number(await page.getByLabel('Playback position').getAttribute('max'));

/** 40 triples, by their numbers from 1. */
export const forty = (triple) => Array.from({ length: 40 }, (_, index) => triple(index + 1));
