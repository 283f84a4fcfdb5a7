// Baselines as a careful JavaScript programmer would write them: one padded byte grid, flat queues, no objects,
// buffers kept between queries, and an early exit. Both return the route's cells.

/** @param {import('./mazes.mjs').Case} maze */
export function load({ text, rows, cols, start, end }) {
  const stride = cols + 2;
  const open = new Uint8Array((rows + 2) * stride);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++)
      open[(row + 1) * stride + col + 1] = text.charCodeAt(row * (cols + 1) + col) === 35 ? 0 : 1;
  }
  const padded = (/** @type {number} */ index) => (Math.floor(index / cols) + 1) * stride + (index % cols) + 1;
  const queue = new Int32Array(open.length);
  const parent = new Int32Array(open.length);
  return { open, stride, queue, parent, state: new Uint8Array(open.length), start: padded(start), end: padded(end) };
}

/** @param {ReturnType<typeof load>} grid */
export function breadthFirst({ open, stride, queue, state, start, end }) {
  // 1 is open and unvisited; 2 to 5 say from which side a cell was entered.
  state.set(open);
  state[start] = 2;
  queue[0] = start;
  let tail = 1;
  for (let head = 0; head < tail && state[end] === 1; head++) {
    const at = queue[head];
    if (state[at + 1] === 1) {
      state[at + 1] = 2;
      queue[tail++] = at + 1;
    }
    if (state[at - 1] === 1) {
      state[at - 1] = 3;
      queue[tail++] = at - 1;
    }
    if (state[at + stride] === 1) {
      state[at + stride] = 4;
      queue[tail++] = at + stride;
    }
    if (state[at - stride] === 1) {
      state[at - stride] = 5;
      queue[tail++] = at - stride;
    }
  }
  if (state[end] === 1) return undefined;
  const steps = [0, 0, 1, -1, stride, -stride];
  const route = [end];
  for (let at = end; at !== start; route.push(at)) at -= steps[state[at]];
  return { squares: route.length, route: route.reverse() };
}

/** @param {ReturnType<typeof load>} grid */
export function rays({ open, stride, queue, parent, state, start, end }) {
  // Bit 1 is open; bits 2 and 4 say that a horizontal or a vertical ray has passed, so no line is swept twice.
  state.set(open);
  queue[0] = start;
  parent[end] = start === end ? start : 0;
  let tail = 1;
  for (let head = 0; head < tail && parent[end] === 0; head++) {
    const from = queue[head];
    for (let axis = 2; axis <= 4; axis += 2) {
      if (state[from] & axis) continue;
      state[from] |= axis;
      for (let step = axis === 2 ? 1 : stride, side = 0; side < 2; step = -step, side++) {
        for (let at = from + step; state[at] !== 0; at += step) {
          if (state[at] === 1) {
            parent[at] = from;
            queue[tail++] = at;
          }
          state[at] |= axis;
        }
      }
    }
  }
  if (parent[end] === 0) return undefined;
  const route = [end];
  let legs = 0;
  for (let at = end; at !== start; legs++) {
    const corner = parent[at];
    const step = Math.sign(corner - at) * (Math.abs(corner - at) < stride ? 1 : stride);
    for (; at !== corner; route.push(at)) at += step;
  }
  return { turns: Math.max(legs - 1, 0), route: route.reverse() };
}
