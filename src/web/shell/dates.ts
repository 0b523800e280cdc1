import { language } from './words.ts';

/** In the player's own variety of the page's language, so that day and month are in their order. */
export function playersLocale(): string {
  // A browser on Linux can report a tag such as `en-US@posix`, which `toLocaleString` throws on.
  const locale = navigator.languages.find((tag) => tag.startsWith(language.value))?.split('@')[0];
  return locale ?? language.value;
}

export function describeDate(date: number, timeStyle?: 'short'): string {
  return new Date(date).toLocaleString(playersLocale(), { dateStyle: 'medium', timeStyle });
}

/** Local time in a form that every spreadsheet reads: `2030-01-31 23:59:00`. */
export function localTime(date: number): string {
  const offsetMs = new Date(date).getTimezoneOffset() * 60_000;
  return new Date(date - offsetMs).toISOString().slice(0, 19).replace('T', ' ');
}
