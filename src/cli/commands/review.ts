import type { JudgedMove, Judgement } from '../../coach/review/judge.ts';
import { type Review, review as reviewGame } from '../../coach/review.ts';
import { cellName } from '../../engine/grid.ts';
import { readAny } from '../../formats/any/read-any.ts';
import words from '../../locales/compiled/en/cli.ts';
import { percent } from '../../play/percent.ts';
import { readFileAs } from '../io/files.ts';
import { print } from '../io/output.ts';

export interface ReviewOptions {
  readonly json?: boolean;
}

const LABELS: Partial<Record<Judgement, string>> = words.review.judgements;

export async function review(file: string, { json }: ReviewOptions): Promise<void> {
  const recording = await readFileAs(file, (bytes) => {
    const opened = readAny(bytes, file);
    if (opened.kind !== 'replay') throw new Error(words.review.noGame(opened));
    return opened.recording;
  });
  const judged = reviewGame(recording);
  await print(`${json ? JSON.stringify(judged) : describe(judged)}\n`);
}

function describe({ verdict, text, steps = [], moves, luck }: Review): string {
  const timeline = moves.filter(({ judgement }) => LABELS[judgement]).map(describeMove);
  const paragraphs = [
    [words.review.verdict({ verdict }), text],
    steps.map((step) => `  ${step.text}`),
    timeline,
    luck < 1 ? [words.review.luck({ chance: percent(luck) })] : [],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function describeMove(move: JudgedMove): string {
  const time = `${(move.timeMs / 1000).toFixed(2)} s`.padStart(10);
  const chance =
    move.kind === 'mark' ? '' : words.review.risk({ chance: percent(move.mineChance) });
  return `${time}  ${cellName(move).padEnd(5)} ${LABELS[move.judgement]}${chance}`;
}
