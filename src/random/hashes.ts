import xxhash from 'xxhash-wasm';

const { h64 } = await xxhash();

/** xxHash64 of the UTF-8 bytes, with seed 0, unsigned. */
export function xxh64(text: string): bigint {
  return h64(text);
}

/** The 32-bit string hash of Spire 2's early versions, unsigned: one accumulator each for even and odd positions. */
export function h32(text: string): number {
  let even = 352654597;
  let odd = 352654597;
  for (let at = 0; at < text.length; at++) {
    if (at % 2 === 0) even = Math.imul(even, 33) ^ text.charCodeAt(at);
    else odd = Math.imul(odd, 33) ^ text.charCodeAt(at);
  }
  return (even + Math.imul(odd, 1566083941)) >>> 0;
}
