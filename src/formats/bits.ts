/** Eight cells a byte, the first in the lowest bit. */
export function packBits(bits: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(bits.length / 8));
  for (let at = 0; at < bits.length; at++) bytes[at >> 3] |= bits[at] << (at & 7);
  return bytes;
}

export function unpackBits(bytes: Uint8Array, length: number): Uint8Array {
  return new Uint8Array(length).map((_, at) => (bytes[at >> 3] >> (at & 7)) & 1);
}
