/** Memoizes the latest call of `compute`. */
export function memo<Inputs extends unknown[], Value>(
  compute: (...inputs: Inputs) => Value,
): (...inputs: Inputs) => Value {
  let last: { inputs: Inputs; value: Value } | undefined;
  return (...inputs) => {
    if (last?.inputs.length !== inputs.length || inputs.some((input, index) => input !== last?.inputs[index]))
      last = { inputs, value: compute(...inputs) };
    return last.value;
  };
}
