// Solves off the main thread. It is sent the compiled module, and then jobs.

import { initSync, type Maze, type Solution, solveWithProgress, type View } from '#bindings';

export type Request = { module: WebAssembly.Module } | { maze: Maze; view: View };
export type Reply = 'ready' | { progress: number } | { solution: Solution };

const reply = (message: Reply, transfer: Transferable[] = []): void => postMessage(message, { transfer });

self.onmessage = ({ data }: MessageEvent<Request>): void => {
  if ('module' in data) {
    initSync(data);
    reply('ready');
  } else {
    const solution = solveWithProgress(data.maze, data.view, (progress: number) => reply({ progress }));
    reply(
      { solution },
      Object.values(solution.routes).flatMap((route) => (route ? [route.moves.buffer] : [])),
    );
  }
};
