// The library's own types would add Node's globals to the page's. See tsconfig.base.json.

export const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };
export function getBOMEncoding(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | null;
export function legacyHookDecode(bytes: Uint8Array): string;
