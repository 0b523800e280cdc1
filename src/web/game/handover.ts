// A reload cuts off writes to the database that are on their way. Session storage takes them at
// once, and the tab's next page finishes them.

import { StoredValue } from '../shell/stored-value.ts';
import { session } from './current.ts';

const handover = new StoredValue('sessionStorage', 'handover');

export function handOverOnLeaving(): void {
  addEventListener('pagehide', () => {
    const { unfinishedWrite } = session.peek();
    // If it does not fit, the database still has all but the last moment.
    if (unfinishedWrite) handover.write(JSON.stringify(unfinishedWrite, listBytes));
  });
  // A page that the Back button revives finishes its own writes.
  addEventListener('pageshow', ({ persisted }) => persisted && takeHandover());
}

export function takeHandover(): string | undefined {
  const json = handover.read();
  handover.write(undefined);
  return json;
}

function listBytes(_key: string, value: unknown): unknown {
  return value instanceof Uint8Array ? [...value] : value;
}
