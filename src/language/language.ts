export const LANGUAGES = ['en', 'zh'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Each language's name for itself. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', zh: '简体中文' };

export const LANGUAGE_TAGS: Record<Language, string> = { en: 'en', zh: 'zh-Hans' };

/** The first of the player's locales, such as `zh-CN` or `en_GB.UTF-8`, that we speak. */
export function pickLanguage(locales: readonly string[]): Language {
  const wanted = locales.map((locale) => locale.toLowerCase().split(/[^a-z]/)[0]);
  const spoken = wanted.map((code) => LANGUAGES.find((language) => language === code));
  return spoken.find(Boolean) ?? 'en';
}
