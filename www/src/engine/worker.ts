// Solves off the main thread. It is sent the compiled module, and then jobs.

import { type Answer, answerWithProgress, initSync, type Maze, type View } from '#bindings';

export type Request = { module: WebAssembly.Module } | { maze: Maze; view: View };
export type Reply = 'ready' | { progress: number } | { answer: Answer };

const reply = (message: Reply, transfer: Transferable[] = []): void => postMessage(message, { transfer });

self.onmessage = ({ data }: MessageEvent<Request>): void => {
  if ('module' in data) {
    initSync(data);
    reply('ready');
  } else {
    const answer = answerWithProgress(data.maze, data.view, (progress: number) => reply({ progress }));
    reply(
      { answer },
      answer.routes.flatMap((route) => (route ? [route.moves.buffer] : [])),
    );
  }
};
