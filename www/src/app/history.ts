// Undo and redo. Each state is stored as a diff against its neighbour, so a stroke costs only the bytes it changed.

import type { Maze } from '../engine';
import type { State } from './saved/item';

interface PackedState {
  /** The state, without the tiles of any maze that has a patch. */
  state: State;
  /** Patches by maze index. An entry is `tileIndex * 256 + tile`, for a tile that differs from the neighbour's. */
  patches: Map<number, Uint32Array>;
}

const withTiles = (maze: Maze, tiles: Uint8Array): Maze => ({ ...maze, grid: { ...maze.grid, tiles } });

function difference(tiles: Uint8Array, base: Uint8Array | undefined): Uint32Array | undefined {
  if (tiles.length !== base?.length) return undefined;
  const changes: number[] = [];
  for (let at = 0; at < tiles.length && changes.length * 4 < tiles.length; at++) {
    if (tiles[at] !== base[at]) changes.push(at * 256 + (tiles[at] as number));
  }
  return changes.length * 4 < tiles.length ? Uint32Array.from(changes) : undefined;
}

function pack(state: State, neighbour: State): PackedState {
  const patches = new Map<number, Uint32Array>();
  const mazes = state.mazes.map((maze, index) => {
    const base = neighbour.mazes[index];
    // A maze that is neither selected nor edited is shared with the neighbour, so it needs no patch.
    const patch = maze === base && index !== state.index ? undefined : difference(maze.grid.tiles, base?.grid.tiles);
    if (patch) patches.set(index, patch);
    return patch ? withTiles(maze, new Uint8Array()) : maze;
  });
  return { state: { ...state, mazes }, patches };
}

function unpack({ state, patches }: PackedState, neighbour: State): State {
  const mazes = state.mazes.map((maze, index) => {
    const patch = patches.get(index);
    if (!patch) return maze;
    const tiles = (neighbour.mazes[index] as Maze).grid.tiles.slice();
    for (const change of patch) tiles[change >>> 8] = change & 255;
    return withTiles(maze, tiles);
  });
  return { ...state, mazes };
}

export class History {
  private readonly past: PackedState[] = [];
  private future: PackedState[] = [];
  /** The redo stack from before the latest change, which `retract` restores. */
  private discardedFuture: PackedState[] = [];
  /** The latest undo step stays unpacked, because the same gesture may still be changing the present state. */
  private previous: State | undefined;

  get canUndo(): boolean {
    return this.previous !== undefined || this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Call before `present` is replaced by a new change. */
  record(present: State): void {
    this.remember(present);
    this.discardedFuture = this.future;
    this.future = [];
  }

  /** Reverts the latest change without leaving a redo step. */
  retract(present: State): State {
    const target = this.undo(present);
    this.future = this.discardedFuture;
    return target;
  }

  undo(present: State): State {
    const entry = this.previous ? undefined : this.past.pop();
    const target = entry ? unpack(entry, present) : this.previous;
    this.previous = undefined;
    if (target) this.future.push(pack(present, target));
    return target ?? present;
  }

  redo(present: State): State {
    const entry = this.future.pop();
    if (entry) this.remember(present);
    return entry ? unpack(entry, present) : present;
  }

  private remember(present: State): void {
    if (this.previous) this.past.push(pack(this.previous, present));
    this.previous = present;
  }
}
