// Opens the sandbox: a worker in a frame that has no origin, under a policy that lets it fetch nothing.

import { Remote, WorkerTimeout } from '../../engine/remote';
import { filesOf, UnavailableError } from '../packs';
import { unzipped } from '../program';
import type { SandboxApi } from './worker';

export type Sandbox = Remote<SandboxApi>;

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data: blob:; worker-src data: blob:";
/** A blocked frame or worker never responds. */
const HANDSHAKE_SECONDS = 20;

/** The frame's whole script. It is injected as source text, so it must not refer to anything outside itself. */
function startWorkerInFrame(): void {
  self.onmessage = ({ data, ports, source }: MessageEvent<string>): void => {
    if (source !== parent) return;
    // Chromium cannot start a worker from a blob in this frame.
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(data)}`, { type: 'module' });
    worker.postMessage(0, [...ports]);
    Object.assign(self, { worker, onmessage: null });
  };
}

/** Closing the returned sandbox ends whatever runs in it. */
export async function openSandbox(signal: AbortSignal): Promise<Sandbox> {
  const script = await unzipped(await filesOf('sandbox'), 'sandbox.js').text();
  signal.throwIfAborted();
  const frame = document.createElement('iframe');
  const { port1, port2 } = new MessageChannel();
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="content-security-policy" content="${POLICY}"><script>(${startWorkerInFrame})()</script>`;
  frame.onload = (): void => frame.contentWindow?.postMessage(script, '*', [port2]);
  // The frame goes outside the body, because the page renders into the body.
  document.documentElement.append(frame);
  const sandbox = new Remote<SandboxApi>(port1, () => frame.remove());
  const leave = (): void => sandbox.close(signal.reason);
  signal.addEventListener('abort', leave);
  try {
    await sandbox.call(HANDSHAKE_SECONDS, 'start');
  } catch (error) {
    throw error instanceof WorkerTimeout ? new UnavailableError('blocked') : error;
  } finally {
    signal.removeEventListener('abort', leave);
  }
  return sandbox;
}
