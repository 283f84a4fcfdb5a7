// Modules that tools/build.mjs makes, and libraries that ship no types.

declare module '#wasm' {
  /** The WebAssembly, gzipped, in base64. */
  const packed: string;
  export default packed;
}

declare module '*?source' {
  /** A worker's script, bundled. */
  const source: string;
  export default source;
}

declare module '#embed' {
  const source: string;
  export default source;
}

declare module '#packs' {
  /** The files of dist/run/, as JSON. */
  const json: string;
  export default json;
}

declare module '*.h' {
  const source: string;
  export default source;
}

declare module '*.c' {
  const source: string;
  export default source;
}

declare module '*.cpp' {
  const source: string;
  export default source;
}

declare module '*.py' {
  const source: string;
  export default source;
}

declare module '*.svg' {
  const markup: string;
  export default markup;
}

declare module '*.css' {
  const rules: string;
  export default rules;
}

declare module 'gifenc' {
  type Colours = number[][];
  interface FrameOptions {
    palette?: Colours | undefined;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8ClampedArray, maxColours: number): Colours;
  export function nearestColorIndex(palette: Colours, colour: number[]): number;
}
