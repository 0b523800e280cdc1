import { parseGrade } from '../../engine/grade.ts';
import { parseLevel } from '../../engine/level.ts';
import { parseRule } from '../../engine/rule.ts';
import { readAnyBoard } from '../../formats/read-any.ts';
import { RefereedGame } from '../../play/referee.ts';
import { playLines } from '../../terminal/line-game.ts';
import { jsonView, plainView, promptingView } from '../../terminal/line-views.ts';
import { readLines } from '../../terminal/read-lines.ts';
import { print } from '../output.ts';
import { readFileAs } from '../read-file.ts';

export interface PlayOptions {
  readonly rule: string;
  readonly grade?: string;
  readonly seed?: string;
  readonly board?: string;
  readonly json?: boolean;
}

export async function play(level: string | undefined, options: PlayOptions): Promise<void> {
  const { rule, grade, seed, board, json } = options;
  const game = new RefereedGame({
    rule: parseRule(rule),
    seed,
    ...(grade !== undefined && { grade: parseGrade(grade) }),
    ...(level !== undefined && { level: parseLevel(level) }),
    ...(board !== undefined && (await readFileAs(board, (bytes) => readAnyBoard(bytes, board)))),
  });
  const textView = process.stdin.isTTY ? promptingView : plainView;
  const view = json ? jsonView : textView;
  for await (const turn of playLines(game, readLines(process.stdin))) await print(view(turn));
}
