// A reload cuts off writes to the database that are on their way. Session storage takes them at
// once, and the tab's next page finishes them.

import { session } from './current.ts';

const KEY = 'surefoot.handover';

export function handOverOnLeaving(): void {
  addEventListener('pagehide', () => {
    const { unfinishedWrite } = session.peek();
    try {
      if (unfinishedWrite) sessionStorage.setItem(KEY, JSON.stringify(unfinishedWrite, listBytes));
    } catch {
      // The database still has all but the last moment.
    }
  });
  // A page that the Back button revives finishes its own writes.
  addEventListener('pageshow', ({ persisted }) => persisted && takeHandover());
}

export function takeHandover(): string | undefined {
  try {
    const json = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return json ?? undefined;
  } catch {
    return undefined;
  }
}

function listBytes(_key: string, value: unknown): unknown {
  return value instanceof Uint8Array ? [...value] : value;
}
