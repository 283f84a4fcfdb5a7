/** Work on the host page's thread yields this often, which leaves time for one more task within 50 ms. */
const SLICE_MS = 16;

let resumedAt = 0;

/** Yields to the page if this script has run for a whole time slice. */
export async function yieldToPage(): Promise<void> {
  if (performance.now() - resumedAt < SLICE_MS) return;
  const { port1, port2 } = new MessageChannel();
  // A message is used because timers are throttled in a hidden tab.
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  port1.close();
  resumedAt = performance.now();
}
