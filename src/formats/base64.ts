import { base64, base64urlnopad } from '@scure/base';

export const { encode: toBase64, decode: fromBase64 } = base64;
export const { encode: toBase64Url } = base64urlnopad;

/** Decodes the whole bytes in text that may stop anywhere, as a link that was cut short does. */
export function fromBase64Url(text: string): Uint8Array {
  const wholeGroups = text.padEnd(4 * Math.ceil(text.length / 4), 'A');
  return base64urlnopad.decode(wholeGroups).subarray(0, Math.floor((3 * text.length) / 4));
}
