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
  let [read, range, code] = [18, 0xffffffff, number(14, 15, 16, 17)];

  /** One bit, by the model at `index`, or evenly without one. */
  const bit = (index?: number): number => {
    if (range < 1 << 24) {
      range *= 256;
      code = code * 256 + packed.charCodeAt(read++);
    }
    const chance = odds[index ?? 0] as number;
    const bound = index === undefined ? range >>> 1 : (range >>> 11) * chance;
    const isSet = code >= bound;
    if (isSet) code -= bound;
    range = isSet && index !== undefined ? range - bound : bound;
    if (index !== undefined) odds[index] = isSet ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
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
    for (let place = bits - 1; place >= 4; place--) value += bit() << place;
    return value + tree(ALIGN, 4, true);
  };

  const recent = [0, 0, 0, 0];
  let state = 0;
  let at = 0;
  const echo = (): number => output[at - (recent[0] as number) - 1] as number;
  for (let pause = PIECE; at < output.length; ) {
    if (at > pause) {
      pause += PIECE;
      yield output;
    }
    const phase = at & 3;
    if (!bit(MATCH + state * 16 + phase)) {
      const base = LITERAL + 768 * ((output[at - 1] ?? 0) >> 5);
      let [node, follows] = [1, state >= 7];
      for (let place = 7; place >= 0; place--) {
        const expected = follows ? (echo() >> place) & 1 : -1;
        node = node * 2 + bit(base + (expected + 1) * 256 + node);
        follows = (node & 1) === expected;
      }
      output[at++] = node;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let count = 1;
    if (bit(REPEAT + state)) {
      let rank = 0;
      while (rank < 3 && bit(REPEAT + 16 * (rank + 1) + state)) rank++;
      const isShort = rank === 0 && !bit(SHORT_REPEAT + state * 16 + phase);
      recent.unshift(...recent.splice(rank, 1));
      if (!isShort) count = 2 + length(REPEAT_LENGTH, phase);
      state = state >= 7 ? 11 : isShort ? 9 : 8;
    } else {
      count = 2 + length(LENGTH, phase);
      recent.unshift(distance(count - 2));
      recent.length = 4;
      state = state >= 7 ? 10 : 7;
    }
    for (; count > 0; count--, at++) output[at] = echo();
  }
  yield output;
}
