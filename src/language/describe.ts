import { type Level, levelName } from '../engine/level.ts';
import { type ProblemCode, SurefootError } from '../engine/problems.ts';
import type { Text } from './en.ts';

/** Why an input was refused. */
export function describeErrorIn(text: Text, error: unknown): string {
  return error instanceof SurefootError ? describeProblem(text, error) : String(error);
}

function describeProblem<Code extends ProblemCode>(
  text: Text,
  { code, details }: SurefootError<Code>,
): string {
  return text.problems[code](details);
}

export function describeLevelIn(text: Text, level: Level): string {
  const name = levelName(level);
  return name ? text.levels[name] : text.size(level.width, level.height, level.mines);
}

export function describeTimeIn(text: Text, milliseconds: number): string {
  return text.seconds((milliseconds / 1000).toFixed(3));
}
