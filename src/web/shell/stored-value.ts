import { warnOnce } from './notices.ts';

export const keyOf = (name: string): string => `surefoot.${name}`;

/**
 * A small note in web storage that the page can do without. Where the browser refuses storage it
 * reads as absent, and writing it does nothing.
 */
export class StoredValue {
  readonly #area: 'localStorage' | 'sessionStorage';
  readonly #key: string;

  constructor(area: 'localStorage' | 'sessionStorage', name: string) {
    this.#area = area;
    this.#key = keyOf(name);
  }

  read(): string | undefined {
    try {
      return window[this.#area].getItem(this.#key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Undefined takes the note away. */
  write(text: string | undefined): void {
    try {
      if (text === undefined) window[this.#area].removeItem(this.#key);
      else window[this.#area].setItem(this.#key, text);
    } catch {
      // Storage is blocked or full.
    }
  }
}

const VERSION = 1;

/**
 * A player's data in local storage, as versioned JSON. Undefined if it must not be written.
 * `salvage` gives what is sound in it. If that is not all, the original is set aside.
 */
export function readStored<Data extends object>(
  name: string,
  salvage: (stored: Record<string, unknown>) => { data: Data; isWhole: boolean },
): Partial<Data> | undefined {
  try {
    const json = localStorage.getItem(keyOf(name));
    if (json === null) return {};
    const { version, ...stored } = parseObject(json);
    if (Number(version) > VERSION) return void warnOnce('newerData');
    const { data, isWhole } = salvage(stored);
    if (version === VERSION && isWhole) return data;
    warnOnce('damaged');
    localStorage.setItem(`${keyOf(name)}.damaged.${Date.now()}`, json);
    writeStored(name, data);
    return data;
  } catch {
    return void warnOnce('cannotSaveSettings');
  }
}

export function writeStored(name: string, data: object): void {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify({ version: VERSION, ...data }));
  } catch {
    warnOnce('cannotSaveSettings');
  }
}

function parseObject(json: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(json) as object) };
  } catch {
    return {};
  }
}
