/** A function takes only so many arguments. */
const BYTES_A_CALL = 8192;

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += BYTES_A_CALL) {
    // Spreading the bytes would walk an iterator, which is several times slower.
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BYTES_A_CALL));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
