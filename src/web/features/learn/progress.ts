import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import {
  type Learning,
  learningSchema,
  mergeLearning,
  NOTHING_LEARNT,
} from '../../../formats/learning.ts';
import { warnOnce } from '../../shell/notices.ts';

const KEY = 'surefoot.learning';
const VERSION = 1;

const versionedSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));

/** What is stored, and whatever this tab could not store. */
export const learning = signal(NOTHING_LEARNT);

/** Takes in what other tabs have stored, adds what `more` gives, and stores the whole. */
export function addLearning(more: (sofar: Learning) => Partial<Learning>): void {
  const stored = read();
  const sofar = mergeLearning(stored ?? NOTHING_LEARNT, learning.peek());
  learning.value = mergeLearning(sofar, { ...NOTHING_LEARNT, ...more(sofar) });
  try {
    if (stored) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...learning.peek() }));
  } catch {
    warnOnce('cannotSave');
  }
}

export function loadLearning(): Learning {
  learning.value = mergeLearning(read() ?? NOTHING_LEARNT, learning.peek());
  return learning.peek();
}

/** Undefined if the store must not be written. Damaged progress is set aside. */
function read(): Learning | undefined {
  try {
    const json = localStorage.getItem(KEY);
    if (json === null) return NOTHING_LEARNT;
    const parsed = v.safeParse(versionedSchema, json);
    const version = parsed.success ? parsed.output.version : 0;
    if (version > VERSION) {
      warnOnce('newerData');
      return undefined;
    }
    const checked = v.safeParse(learningSchema, parsed.output);
    if (version === VERSION && checked.success) return checked.output;
    localStorage.setItem(`${KEY}.damaged.${Date.now()}`, json);
    localStorage.removeItem(KEY);
    warnOnce('damaged');
    return NOTHING_LEARNT;
  } catch {
    warnOnce('cannotSave');
    return undefined;
  }
}
