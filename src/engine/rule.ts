import { SurefootError } from './problems.ts';

export const RULES = ['safe', 'opening', 'no-guess', 'fair'] as const;

/** What a board promises about its first cell and about guessing. */
export type Rule = (typeof RULES)[number];

export const DEFAULT_RULE: Rule = 'opening';

export function parseRule(text: string): Rule {
  const clean = text.normalize('NFKC').trim().toLowerCase();
  const rule = RULES.find((known) => known === clean);
  if (!rule) throw new SurefootError('bad-rule', { text, known: RULES });
  return rule;
}
