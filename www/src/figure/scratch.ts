let context: CanvasRenderingContext2D | undefined;

/** An unseen canvas that every element shares. */
export function scratch(): CanvasRenderingContext2D {
  context ??= document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  return context;
}
