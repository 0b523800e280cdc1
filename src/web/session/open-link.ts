import { LINK_PARAMETERS, parseLink } from '../../formats/link.ts';
import { notify } from '../notices/notices.ts';
import { describeError } from '../text/text.ts';
import { startPractice } from './commands.ts';

/** Starts the game that the address names, and takes it out so that a reload resumes instead. */
export function openLink(): void {
  const address = new URL(location.href);
  const query = new URLSearchParams(address.search);
  if (!LINK_PARAMETERS.some((name) => query.has(name))) return;
  for (const name of LINK_PARAMETERS) address.searchParams.delete(name);
  history.replaceState(null, '', address);
  try {
    startPractice(parseLink(query));
  } catch (error) {
    notify({ topic: 'badInput', message: (words) => words.badLink(describeError(error)) });
  }
}
