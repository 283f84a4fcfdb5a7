// The WebAssembly functions that the sandbox uses.

export type {
  CompiledDebuggee,
  Correction,
  Debuggee,
  DivergenceKind,
  Placement,
  WatchInfo,
} from '#sandbox';
export { addFuelChecks, HookKind, Watcher } from '#sandbox';
export { load } from './load';
