/** Work in the host page's thread stops this often, which leaves room for one more task within 50 ms. */
const SLICE_MS = 16;

let resumedAt = 0;

/** Lets the page have its thread, if this script has had it for a while. */
export async function yieldToPage(): Promise<void> {
  if (performance.now() - resumedAt < SLICE_MS) return;
  const { port1, port2 } = new MessageChannel();
  // A timer would be put off in a hidden tab.
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  port1.close();
  resumedAt = performance.now();
}
