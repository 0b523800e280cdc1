import { effect, untracked } from '@preact/signals-core';
import { inBackground } from './notices.ts';

export type Stop = () => void;

/** Calls `act` now, and whenever a signal changes that `read` has read. What `act` reads wakes nothing. */
export function watch<Value>(read: () => Value, act: (value: Value) => Stop | void): Stop {
  return effect(() => {
    const value = read();
    return untracked(() => act(value));
  });
}

export function stopAll(...stops: Stop[]): Stop {
  return () => stops.forEach((stop) => stop());
}

/** Shows something, and gives the way to take it away. */
export type Show = () => Stop;

/** Prepares something for each value that `read` gives, and shows it until the value changes. */
export function showWhile<Value>(
  read: () => Value | undefined,
  prepare: (value: Value, stale: AbortSignal) => Promise<Show | undefined>,
): Stop {
  return watch(read, (value) => {
    if (value === undefined) return undefined;
    const stale = new AbortController();
    void inBackground(prepare(value, stale.signal)).then((show) => {
      if (show && !stale.signal.aborted) stale.signal.addEventListener('abort', show());
    });
    return () => stale.abort();
  });
}
