// What runs beside a user's program needs of the WebAssembly.

export { confined } from '#room';
export { loadAtOnce } from './load';
