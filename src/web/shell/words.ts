import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Level } from '../../engine/level.ts';
import { describeErrorIn, describeLevelIn, describeTimeIn } from '../../language/describe.ts';
import { en, type Text } from '../../language/en.ts';
import { LANGUAGE_TAGS, type Language, pickLanguage } from '../../language/language.ts';

const loaded = signal<{ language: Language; text: Text }>({ language: 'en', text: en });
let wanted: Language = 'en';

export const language = computed(() => loaded.value.language);
export const text = computed(() => loaded.value.text);

export async function loadLanguage(choice: Language | 'auto'): Promise<void> {
  const next = choice === 'auto' ? pickLanguage(navigator.languages) : choice;
  wanted = next;
  const words = next === 'zh' ? (await import('../../language/zh.ts')).zh : en;
  if (wanted !== next) return;
  loaded.value = { language: next, text: words };
  document.documentElement.lang = LANGUAGE_TAGS[next];
  document.title = words.title;
}

/** The words of a screen that loads later. English sets the shape, so a gap is a type error. */
export function translated<Words>(
  english: Words,
  others: Record<Exclude<Language, 'en'>, NoInfer<Words>>,
): ReadonlySignal<Words> {
  return computed(() => (language.value === 'en' ? english : others[language.value]));
}

export const describeError = (error: unknown): string => describeErrorIn(text.value, error);
export const describeLevel = (level: Level): string => describeLevelIn(text.value, level);
export const describeTime = (milliseconds: number): string =>
  describeTimeIn(text.value, milliseconds);
