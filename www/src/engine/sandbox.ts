// What runs beside a user's program needs of the WebAssembly.

export type {
  CompiledDebuggee,
  Correction,
  Debuggee,
  Divergence,
  DivergenceKind,
  Placement,
  WatchInfo,
} from '#sandbox';
export { confined, HookKind, Watcher } from '#sandbox';
export { load } from './load';
