import type { Art } from '../board/art/art.ts';
import { classic } from '../board/art/classic.ts';
import { type Look, lookFor, THEMES } from '../board/looks/themes.ts';
import { parseName } from '../engine/rule.ts';
import element from '../locales/compiled/en/element.ts';
import game from '../locales/compiled/en/game.ts';
import { type Language, type Messages, pickLanguage } from '../locales/languages.ts';
import { readAttribute } from './attributes.ts';

export const PREFERS_DARK = matchMedia('(prefers-color-scheme: dark)');
export const FORCED_COLOURS = matchMedia('(forced-colors: active)');

export type Words = Pick<Messages, 'game' | 'element'>;

export interface Appearance {
  readonly look: Look;
  readonly art: Art;
  /** What a modern look adds to the style sheet. */
  readonly sheet?: CSSStyleSheet;
  readonly colours?: Record<string, string>;
}

/** The element's own language, or else the page's, or else the browser's. */
export function languageOf(host: Element): Language {
  return pickLanguage([host.closest('[lang]')?.getAttribute('lang') ?? '', ...navigator.languages]);
}

/** English comes with the element, and stands in for a language that cannot be fetched. */
export async function loadWords(language: Language): Promise<Words> {
  const english = { game, element };
  if (language === 'en') return english;
  return import('./languages.ts').then((more) => more.loadWords(language)).catch(() => english);
}

export async function loadAppearance(host: Element): Promise<Appearance> {
  const theme = await readAttribute(host, 'theme', (text) => parseName(text, THEMES, 'bad-theme'));
  const look = lookFor(theme ?? 'classic', PREFERS_DARK.matches, FORCED_COLOURS.matches);
  if (look === 'classic') return { look, art: classic };
  return (await import('./modern-looks.ts')).appearanceOf(look);
}
