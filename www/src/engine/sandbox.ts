// The WebAssembly functions that the sandbox uses.

export type { DivergenceKind, ProgramMemory, RunAnalysis } from '#sandbox';
export { addFuelChecks, ProgramRecorder } from '#sandbox';
export { load } from './load';
