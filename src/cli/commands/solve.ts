import { readAnyPosition } from '../../formats/any/read-any.ts';
import { attempt, lacksMineCount } from '../../formats/opened.ts';
import words from '../../locales/compiled/en/cli.ts';
import { analyse } from '../../solver/analyse.ts';
import { bestMove } from '../../solver/best-move.ts';
import { chanceView } from '../../terminal/chance-view.ts';
import { readFileAs } from '../io/files.ts';
import { print } from '../io/output.ts';

export interface SolveOptions {
  readonly mines?: number;
  readonly json?: boolean;
}

export async function solve(file: string, { json, mines }: SolveOptions): Promise<void> {
  // Analysing here puts the file's name before an impossible position's cause too.
  const { position, analysis } = await readFileAs(file, (bytes) => {
    const parsed = attempt(() => readAnyPosition(bytes, file, { mines }));
    if (parsed instanceof Error)
      throw lacksMineCount(parsed) ? new Error(words.solve.needsMines) : parsed;
    return { position: parsed, analysis: analyse(parsed) };
  });
  const best = bestMove(position);
  if (json) return print(`${JSON.stringify({ ...analysis, best: best ?? null })}\n`);
  const { NO_COLOR, TERM } = process.env;
  const coloured = process.stdout.isTTY && !NO_COLOR && TERM !== 'dumb';
  return print(chanceView(position, analysis, best, coloured));
}
