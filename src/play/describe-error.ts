import { describeProblem } from '../engine/describe-problem.ts';
import { SurefootError } from '../engine/problems.ts';
import type { Language, Messages } from '../locales/languages.ts';

/** Why an input was refused. */
export function describeErrorIn(
  language: Language,
  problems: Messages['problems'],
  error: unknown,
): string {
  if (!(error instanceof SurefootError)) return String(error);
  const { code, details } = error as SurefootError;
  return describeProblem(code, details, problems, language);
}

export function asSentence(text: Messages['game'], clause: string): string {
  return text.sentence({ clause: clause.charAt(0).toUpperCase() + clause.slice(1) });
}
