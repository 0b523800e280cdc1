import { language } from '../text/text.ts';

/** In the player's own variety of the page's language, so that day and month are in their order. */
export function describeDate(date: number, timeStyle?: 'short'): string {
  const locale = navigator.languages.find((tag) => tag.startsWith(language.value));
  return new Date(date).toLocaleString(locale ?? language.value, {
    dateStyle: 'medium',
    timeStyle,
  });
}
