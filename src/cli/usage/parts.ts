import { InvalidArgumentError, Option } from 'commander';
import { GRADES } from '../../engine/grade.ts';

export const LEVEL_HELP = 'beginner (default), intermediate, expert, evil or WIDTHxHEIGHT/MINES';

export function gradeOption(): Option {
  const description = `a no-guess board of this grade: ${GRADES.join(', ')}`;
  return new Option('--grade <grade>', description).implies({ rule: 'no-guess' });
}

export function examples(...lines: string[]): string {
  return ['\nExamples:', ...lines].join('\n  ');
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}
