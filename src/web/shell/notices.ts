import { signal } from '@preact/signals-core';
import type { Messages } from '../../locales/languages.ts';

type Words = Messages['game']['notices'];

/** The notices that need no details. */
type PlainTopic = {
  [Topic in keyof Words]: Words[Topic] extends string ? Topic : never;
}[keyof Words];

/** Its words are looked up when it is shown, so that they follow a change of language. */
export interface Notice {
  /** A notice replaces an earlier one on the same topic. */
  readonly topic: string;
  readonly message: (words: Words) => string;
  readonly action?: { readonly label: (words: Words) => string; readonly run: () => void };
}

export const notices = signal<readonly Notice[]>([]);

/** A lasting fault, such as full storage, recurs with every move but is told once. */
const told = new Set<PlainTopic>();

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ topic }) => topic !== notice.topic), notice];
}

export function warn(topic: PlainTopic): void {
  notify({ topic, message: (words) => words[topic] });
}

export function warnOnce(topic: PlainTopic): void {
  if (!told.has(topic)) warn(topic);
  told.add(topic);
}

/** The fault has passed. If it comes back, it is told again. */
export function withdraw(topic: PlainTopic): void {
  told.delete(topic);
  dismiss(topic);
}

export function dismiss(topic: string): void {
  const rest = notices.peek().filter((notice) => notice.topic !== topic);
  if (rest.length < notices.peek().length) notices.value = rest;
}

/** Lets work that loads code run on its own. If it fails, the player is told and the game goes on. */
export function inBackground<Value>(work: Promise<Value>): Promise<Value | undefined> {
  return work.catch((error: unknown) => {
    console.error(error);
    warn('cannotLoad');
    return undefined;
  });
}
