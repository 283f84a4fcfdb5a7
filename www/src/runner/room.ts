// The closed room: a worker in a frame that has no origin, and a policy that lets it fetch nothing.

import { Remote, Silence } from '../engine/remote';
import { filesOf, Unavailable } from './packs';
import { unzipped } from './program';
import type { Served } from './room/worker';

export type Room = Remote<Served>;

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data: blob:; worker-src data: blob:";
/** A blocked frame or worker says nothing at all. */
const HANDSHAKE_SECONDS = 20;

/** The frame's whole program. It is sent as its own source, so it may name nothing outside itself. */
function usher(): void {
  self.onmessage = ({ data, ports, source }: MessageEvent<string>): void => {
    if (source !== parent) return;
    // Chromium starts no worker from a blob here.
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(data)}`, { type: 'module' });
    worker.postMessage(0, [...ports]);
    Object.assign(self, { worker, onmessage: null });
  };
}

/** Closing it ends whatever runs there. */
export async function openRoom(signal: AbortSignal): Promise<Room> {
  const script = await unzipped(await filesOf('room'), 'room.js').text();
  signal.throwIfAborted();
  const [frame, { port1, port2 }] = [document.createElement('iframe'), new MessageChannel()];
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="content-security-policy" content="${POLICY}"><script>(${usher})()</script>`;
  frame.onload = (): void => frame.contentWindow?.postMessage(script, '*', [port2]);
  // The body is the page's to render.
  document.documentElement.append(frame);
  const room = new Remote<Served>(port1, () => frame.remove());
  const leave = (): void => room.close(signal.reason);
  signal.addEventListener('abort', leave);
  try {
    await room.call(HANDSHAKE_SECONDS, 'start');
  } catch (error) {
    throw error instanceof Silence ? new Unavailable('blocked') : error;
  } finally {
    signal.removeEventListener('abort', leave);
  }
  return room;
}
