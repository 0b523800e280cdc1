import { SurefootError } from './problems.ts';

/** By the hardest step that a board cannot avoid: one clue, two together, or more or the mine count. */
export const GRADES = ['easy', 'medium', 'hard'] as const;

export type Grade = (typeof GRADES)[number];

export function parseGrade(text: string): Grade {
  const clean = text.normalize('NFKC').trim().toLowerCase();
  const grade = GRADES.find((known) => known === clean);
  if (!grade) throw new SurefootError('bad-grade', { text, known: GRADES });
  return grade;
}
