import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { type Level, levelName } from '../../engine/level.ts';
import { type ProblemCode, SurefootError } from '../../engine/problems.ts';
import { LANGUAGE_TAGS, type Language, pickLanguage } from '../../language/language.ts';
import { en, type Text } from './en.ts';

const loaded = signal<{ language: Language; text: Text }>({ language: 'en', text: en });
let wanted: Language = 'en';

export const language = computed(() => loaded.value.language);
export const text = computed(() => loaded.value.text);

export async function loadLanguage(choice: Language | 'auto'): Promise<void> {
  const next = choice === 'auto' ? pickLanguage(navigator.languages) : choice;
  wanted = next;
  const words = next === 'zh' ? (await import('./zh.ts')).zh : en;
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

/** Why an input was refused, in the player's language. */
export function describeError(error: unknown): string {
  return error instanceof SurefootError ? describeProblem(error) : String(error);
}

function describeProblem<Code extends ProblemCode>({ code, details }: SurefootError<Code>): string {
  return text.value.problems[code](details);
}

export function describeLevel(level: Level): string {
  const name = levelName(level);
  return name ? text.value.levels[name] : text.value.size(level.width, level.height, level.mines);
}

export function describeTime(milliseconds: number): string {
  return text.value.seconds((milliseconds / 1000).toFixed(3));
}
