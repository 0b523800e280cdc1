import type { JudgedMove, Judgement } from '../../coach/review/judge.ts';
import type { Review } from '../../coach/review.ts';
import { cellName } from '../../engine/grid.ts';
import words from '../../locales/compiled/en/cli.ts';
import { percent } from '../../play/percent.ts';

const LABELS: Partial<Record<Judgement, string>> = words.review.judgements;

export function describeReview({ verdict, text, steps = [], moves, luck }: Review): string {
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
