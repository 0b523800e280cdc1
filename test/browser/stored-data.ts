import type { Page } from '@playwright/test';
import { readFixture } from '../release/fixtures.ts';

export interface StoreCopy {
  keyPath: string | string[] | null;
  autoIncrement: boolean;
  indexes: Record<string, { keyPath: string | string[]; multiEntry: boolean }>;
  // oxlint-disable-next-line typescript/no-explicit-any -- tests look into rows and damage them
  rows: { key: IDBValidKey; value: any }[];
}

/** All that the page stores, as JSON. Bytes become `{ $bytes }`, and a file adds `name` and `type`. */
export interface StoredData {
  localStorage: Record<string, string>;
  version: number;
  stores: Record<string, StoreCopy>;
}

/** Two wins and a loss, the dark theme, and layout A under way with a flag on A1. */
export function readSample(): StoredData {
  return readFixture('version-1', 'small/page.json');
}

export function readStored(page: Page): Promise<StoredData> {
  return page.evaluate(async () => {
    const copy: StoredData = { localStorage: {}, version: 0, stores: {} };
    copy.localStorage = Object.fromEntries(Object.entries<string>(localStorage));
    // Opening a database that is not there yet would create it, empty.
    if ((await indexedDB.databases()).length === 0) return copy;
    const database = await resultOf(indexedDB.open('surefoot'));
    const transaction = database.transaction([...database.objectStoreNames]);
    const reading = [...database.objectStoreNames].map(async (name) => {
      const store = transaction.objectStore(name);
      const { keyPath, autoIncrement, indexNames } = store;
      const indexes = Object.fromEntries(
        [...indexNames].map((n) => {
          const index = store.index(n);
          return [n, { keyPath: index.keyPath, multiEntry: index.multiEntry }];
        }),
      );
      const keys = await resultOf(store.getAllKeys());
      const values = await encode(await resultOf(store.getAll()));
      const rows = keys.map((key, n) => ({ key, value: values[n] }));
      return [name, { keyPath, autoIncrement, indexes, rows }];
    });
    const stores = Object.fromEntries(await Promise.all(reading));
    database.close();
    return { ...copy, version: database.version, stores };

    function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
      return new Promise((resolve, reject) => {
        request.addEventListener('success', () => resolve(request.result));
        request.addEventListener('error', () => reject(request.error));
      });
    }

    async function encode(values: unknown[]): Promise<unknown[]> {
      const plain = values.map(async (value) =>
        value instanceof File
          ? { name: value.name, type: value.type, $bytes: [...(await value.bytes())] }
          : value,
      );
      return JSON.parse(
        JSON.stringify(await Promise.all(plain), (_key, value) =>
          value instanceof Uint8Array ? { $bytes: [...value] } : value,
        ),
      );
    }
  });
}

export async function storedValues(page: Page, store: string) {
  return (await readStored(page)).stores[store]?.rows.map(({ value }) => value) ?? [];
}

/** Fills a browser that has not seen the game yet. */
export async function writeStored(page: Page, data: StoredData): Promise<void> {
  // Of the game's origin, but runs none of its code.
  await page.goto('./icon.svg');
  await page.evaluate(async (json) => {
    const copy: StoredData = JSON.parse(json, (_key, value) => {
      if (!value?.$bytes) return value;
      const bytes = new Uint8Array(value.$bytes);
      return value.name ? new File([bytes], value.name, { type: value.type }) : bytes;
    });
    Object.assign(localStorage, copy.localStorage);
    const request = indexedDB.open('surefoot', copy.version);
    request.addEventListener('upgradeneeded', () => {
      for (const [name, { indexes, rows, ...options }] of Object.entries(copy.stores)) {
        const store = request.result.createObjectStore(name, options);
        for (const [index, { keyPath, multiEntry }] of Object.entries(indexes)) {
          store.createIndex(index, keyPath, { multiEntry });
        }
        for (const { key, value } of rows) store.put(value, options.keyPath ? undefined : key);
      }
    });
    await new Promise((resolve) => request.addEventListener('success', resolve));
    request.result.close();
  }, JSON.stringify(data));
}
