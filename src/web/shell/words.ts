import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Level } from '../../engine/level.ts';
import game from '../../locales/compiled/en/game.ts';
import {
  type Area,
  type Language,
  loadMessages,
  type Messages,
  pickLanguage,
} from '../../locales/languages.ts';
import { describeLevelIn, describeTimeIn } from '../../play/describe.ts';

const loaded = signal<{ language: Language; areas: Partial<Messages> }>({
  language: 'en',
  areas: { game },
});
const used = new Set<Area>();
let wanted: Language = 'en';

export const language = computed(() => loaded.value.language);
/** The words of the first screen, which are always there. */
export const text = area('game');

/** An area's messages. Call this at the top of a module, and import that through `withWords`. */
export function area<Name extends Area>(name: Name): ReadonlySignal<Messages[Name]> {
  used.add(name);
  return computed(() => loaded.value.areas[name] as Messages[Name]);
}

/** Waits for a module, and then for the areas that it uses. */
export async function withWords<Module>(loading: Promise<Module>): Promise<Module> {
  const module = await loading;
  await loadAreas();
  return module;
}

export async function loadLanguage(choice: Language | 'auto'): Promise<void> {
  wanted = choice === 'auto' ? pickLanguage(navigator.languages) : choice;
  await loadAreas();
  document.documentElement.lang = text.value.tag;
  document.title = text.value.title;
}

/** Every area in use changes language at once. A language that fails to load is given up. */
async function loadAreas(): Promise<void> {
  const next = wanted;
  const names = [...used];
  const areas: Partial<Messages> = next === 'en' ? { game } : {};
  try {
    await Promise.all(
      names.map(
        async <Name extends Area>(name: Name) => (areas[name] ??= await loadMessages(next, name)),
      ),
    );
  } catch (error) {
    if (wanted === next) wanted = language.peek();
    throw error;
  }
  if (wanted !== next || used.size > names.length) return loadAreas();
  loaded.value = { language: next, areas };
}

export const describeLevel = (level: Level): string => describeLevelIn(text.value, level);
export const describeTime = (milliseconds: number): string =>
  describeTimeIn(text.value, milliseconds);
