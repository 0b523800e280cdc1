import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { notices } from '../../src/web/shell/notices.ts';
import { transact } from '../../src/web/storage/database.ts';

// A browser cannot be made to migrate while there is only one version.
vi.mock('idb');

test.each([
  [1, 'AbortError', 'cannotMigrate'],
  [1, 'QuotaExceededError', 'cannotSave'],
])('an upgrade from version %i that ends in %s is told as %s', async (from, name, topic) => {
  vi.mocked(openDB).mockImplementation(async (_name, _version, callbacks) => {
    callbacks.upgrade({}, from, from + 1, { done: Promise.resolve() });
    throw new DOMException('', name);
  });
  notices.value = [];
  expect(await transact(async () => 'done')).toBeUndefined();
  expect(notices.value).toMatchObject([{ topic }]);
});
