// The worker that solves large mazes.

import { initSync, type Maze, type Solution, solveWithProgress, type View } from '#bindings';

export type SolverRequest = { module: WebAssembly.Module } | { maze: Maze; view: View };
export type SolverReply = 'ready' | { progress: number } | { solution: Solution };

const reply = (message: SolverReply): void => postMessage(message);

self.onmessage = ({ data }: MessageEvent<SolverRequest>): void => {
  if ('module' in data) {
    initSync(data);
    reply('ready');
  } else {
    reply({ solution: solveWithProgress(data.maze, data.view, (progress: number) => reply({ progress })) });
  }
};
