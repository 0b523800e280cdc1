import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import {
  type Learning,
  learningSchema,
  mergeLearning,
  NOTHING_LEARNT,
} from '../../../formats/learning.ts';
import { readStored, writeStored } from '../../shell/stored-value.ts';

/** What is stored, and whatever this tab could not store. */
export const learning = signal(NOTHING_LEARNT);

/** Takes in what other tabs have stored, adds what `more` gives, and stores the whole. */
export function addLearning(more: (sofar: Learning) => Partial<Learning>): void {
  const stored = read();
  const sofar = mergeLearning(stored ?? NOTHING_LEARNT, learning.peek());
  learning.value = mergeLearning(sofar, { ...NOTHING_LEARNT, ...more(sofar) });
  if (stored) writeStored('learning', learning.peek());
}

export function loadLearning(): Learning {
  learning.value = mergeLearning(read() ?? NOTHING_LEARNT, learning.peek());
  return learning.peek();
}

/** Undefined if the store must not be written. Damaged progress is set aside. */
function read(): Learning | undefined {
  const stored = readStored('learning', (json) => {
    const { success, output } = v.safeParse(learningSchema, json);
    return { data: success ? output : NOTHING_LEARNT, isWhole: success };
  });
  return stored && { ...NOTHING_LEARNT, ...stored };
}
