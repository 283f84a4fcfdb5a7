// The package's own types are its sources, which do not pass this project's stricter settings.
export function compress(data: Uint8Array, level: number): Uint8Array;
