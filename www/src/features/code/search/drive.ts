// Gives the engine's search the runs that it asks for.

import type { ProgramRequest, RunEnding, Search, SearchReply } from '../../../engine/playground';

/** `run` may end the search by returning undefined. The search is freed. */
export async function drive(
  search: Search,
  run: (request: ProgramRequest) => Promise<RunEnding | undefined>,
): Promise<Exclude<SearchReply, { kind: 'run' }> | undefined> {
  try {
    let next = search.step();
    while (next.kind === 'run') {
      const began = performance.now();
      const ending = await run(next.request);
      if (!ending) return undefined;
      next = search.step({ ending, seconds: (performance.now() - began) / 1000 });
    }
    return next;
  } finally {
    search.free();
  }
}
