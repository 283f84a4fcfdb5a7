// The worker that solves large mazes.

import { initSync, type Maze, type Solution, solveWithProgress, type View } from '#bindings';

export type Request = { module: WebAssembly.Module } | { maze: Maze; view: View };
export type Reply = 'ready' | { progress: number } | { solution: Solution };

const reply = (message: Reply): void => postMessage(message);

self.onmessage = ({ data }: MessageEvent<Request>): void => {
  if ('module' in data) {
    initSync(data);
    reply('ready');
  } else {
    reply({ solution: solveWithProgress(data.maze, data.view, (progress: number) => reply({ progress })) });
  }
};
