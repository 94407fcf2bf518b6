/** `array` itself if it holds `length` items, or else a longer copy. */
export function withRoom<T extends Uint16Array | Int32Array | Float64Array>(array: T, length: number): T {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => T)(2 * length);
  longer.set(array);
  return longer;
}
