// LZMA makes the embed 11 KB smaller than deflate does, and the smallest library's decoder would take that back.
// This one reads only the build's own output, so it checks nothing.

/** Where each model's probabilities begin. The literals' come last. */
const MATCH = 0;
const REPEAT = 256;
const SHORT_REPEAT = 320;
const SLOT = 512;
const DISTANCE = 768;
const ALIGN = 896;
const LENGTH = 1024;
const REPEAT_LENGTH = 2048;
const LITERAL = 3072;

/** Bytes that are unpacked between two pauses. */
const PIECE = 8192;

/**
 * Unpacks a `.lzma` file that states its size and has the usual settings: lc 3, lp 0, pb 2. It comes a byte to a
 * character. The output is yielded again and again, and is whole the last time.
 */
export function* unlzma(packed: string): Generator<Uint8Array<ArrayBuffer>> {
  const number = (...places: number[]): number => places.reduce((sum, at) => sum * 256 + packed.charCodeAt(at), 0);
  const output = new Uint8Array(number(8, 7, 6, 5));
  const odds = new Uint16Array(LITERAL + 8 * 768).fill(1024);
  // In an array, these two stay plain 32-bit numbers. As variables they would be boxed, at twice the time.
  const coder = Uint32Array.of(0xffffffff, number(14, 15, 16, 17));
  let read = 18;

  /** One bit, by the model at `index`, or evenly if that is negative. */
  const bit = (index: number): number => {
    let range = coder[0] as number;
    let code = coder[1] as number;
    if (range < 1 << 24) {
      range = (range << 8) >>> 0;
      code = ((code << 8) | packed.charCodeAt(read++)) >>> 0;
    }
    const chance = index < 0 ? 0 : (odds[index] as number);
    const bound = index < 0 ? range >>> 1 : Math.imul(range >>> 11, chance) >>> 0;
    const isSet = code >= bound;
    coder[0] = isSet && index >= 0 ? range - bound : bound;
    coder[1] = isSet ? code - bound : code;
    if (index >= 0) odds[index] = isSet ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return isSet ? 1 : 0;
  };
  const tree = (base: number, bits: number, lowestFirst = false): number => {
    let node = 1;
    let reversed = 0;
    for (let place = 0; place < bits; place++) {
      node = node * 2 + bit(base + node);
      reversed |= (node & 1) << place;
    }
    return lowestFirst ? reversed : node - (1 << bits);
  };
  const length = (base: number, phase: number): number => {
    if (!bit(base)) return tree(base + 8 + phase * 8, 3);
    return bit(base + 1) ? 16 + tree(base + 256, 8) : 8 + tree(base + 128 + phase * 8, 3);
  };
  const distance = (extra: number): number => {
    const slot = tree(SLOT + Math.min(extra, 3) * 64, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let value = (2 | (slot & 1)) << bits;
    if (slot < 14) return value + tree(DISTANCE + value - slot, bits, true);
    for (let place = bits - 1; place >= 4; place--) value += bit(-1) << place;
    return value + tree(ALIGN, 4, true);
  };

  const recent = [0, 0, 0, 0];
  let state = 0;
  let at = 0;
  const echo = (): number => output[at - (recent[0] as number) - 1] as number;
  const literal = (): void => {
    const base = LITERAL + 768 * (at ? (output[at - 1] as number) >> 5 : 0);
    const echoed = state >= 7 ? echo() : 0;
    let node = 1;
    let follows = state >= 7;
    for (let place = 7; place >= 0; place--) {
      const expected = follows ? (echoed >> place) & 1 : -1;
      node = node * 2 + bit(base + (expected + 1) * 256 + node);
      follows = (node & 1) === expected;
    }
    output[at++] = node;
    state = Math.max(0, state - (state < 10 ? 3 : 6));
  };
  const match = (phase: number): void => {
    let count = 1;
    let rank = 0;
    let back: number;
    if (bit(REPEAT + state)) {
      while (rank < 3 && bit(REPEAT + 16 * (rank + 1) + state)) rank++;
      const isShort = rank === 0 && !bit(SHORT_REPEAT + state * 16 + phase);
      back = recent[rank] as number;
      if (!isShort) count = 2 + length(REPEAT_LENGTH, phase);
      state = state >= 7 ? 11 : isShort ? 9 : 8;
    } else {
      count = 2 + length(LENGTH, phase);
      back = distance(count - 2);
      rank = 3;
      state = state >= 7 ? 10 : 7;
    }
    for (; rank > 0; rank--) recent[rank] = recent[rank - 1] as number;
    recent[0] = back;
    for (; count > 0; count--, at++) output[at] = echo();
  };
  const piece = (): void => {
    for (const end = Math.min(at + PIECE, output.length); at < end; ) {
      if (bit(MATCH + state * 16 + (at & 3))) match(at & 3);
      else literal();
    }
  };
  while (at < output.length) {
    piece();
    yield output;
  }
}
