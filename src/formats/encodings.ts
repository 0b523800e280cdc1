import { base64, base64urlnopad } from '@scure/base';

export const { encode: toBase64, decode: fromBase64 } = base64;
export const { encode: toBase64Url } = base64urlnopad;

/** Decodes the whole bytes in text that may stop anywhere, as a link that was cut short does. */
export function fromBase64Url(text: string): Uint8Array {
  const wholeGroups = text.padEnd(4 * Math.ceil(text.length / 4), 'A');
  return base64urlnopad.decode(wholeGroups).subarray(0, Math.floor((3 * text.length) / 4));
}

/** Eight cells a byte, the first in the lowest bit. */
export function packBits(bits: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(bits.length / 8));
  for (let at = 0; at < bits.length; at++) bytes[at >> 3] |= bits[at] << (at & 7);
  return bytes;
}

export function unpackBits(bytes: Uint8Array, length: number): Uint8Array {
  return new Uint8Array(length).map((_, at) => (bytes[at >> 3] >> (at & 7)) & 1);
}
