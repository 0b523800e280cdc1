import type { JudgedMove } from '../../../coach/review/judge.ts';
import { type Cell, cellName } from '../../../engine/grid.ts';
import { percent } from '../../../play/percent.ts';
import { area, text } from '../../shell/words.ts';
import type { Mark } from './viewer.ts';

const words = area('review');
const MOST_HESITATIONS = 3;
const SHORTEST_HESITATION_MS = 2000;

export type MoveMark = Mark & { readonly cell: Cell };

/** The guesses, the wrong flags and the longest hesitations, in the order of play. */
export function marksOf(moves: readonly JudgedMove[]): MoveMark[] {
  const slow = moves.filter(({ thinkMs }) => thinkMs >= SHORTEST_HESITATION_MS);
  const slowest = slow.toSorted((a, b) => b.thinkMs - a.thinkMs).slice(0, MOST_HESITATIONS);
  const { marks, hesitation } = words.value;
  return moves.flatMap((move) => {
    const { judgement, input, x, y } = move;
    const name = cellName(move);
    const message = marks[judgement as keyof typeof marks];
    const fault = judgement in marks && message({ cell: name, chance: percent(move.mineChance) });
    const pause =
      slowest.includes(move) &&
      hesitation({
        cell: name,
        time: text.value.seconds({ seconds: (move.thinkMs / 1000).toFixed(1) }),
      });
    const label = [fault, pause].filter(Boolean).join(' ');
    const tone = fault && judgement !== 'forced-guess' ? 'danger' : 'plain';
    return label ? [{ input, label, tone, cell: { x, y } }] : [];
  });
}
