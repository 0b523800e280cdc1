// What a puzzle's screens say and light, apart from hints.

import type { Slide } from '../coach/stages.ts';
import { type Cell, cellAt, cellName } from '../engine/grid.ts';
import { isOpen, type Position, Tile } from '../engine/position.ts';
import type { Messages } from '../locales/languages.ts';
import { joinParts } from '../play/describe.ts';
import type { Attempt, Mistake } from './attempt.ts';
import { isBroken } from './pencil.ts';

type Words = Messages['puzzles'];

/** Draws the counterexample's mines, and marks as safe any flag that it does not keep. */
export function mistakeSlide(position: Position, mistake: Mistake, words: Words): Slide {
  const { index, isCertain, layout } = mistake;
  const { tiles } = position;
  const pencilled = [...tiles.keys()]
    .filter((cell) => !isOpen(tiles[cell]))
    .filter((cell) => (layout.isMine[cell] === 1) !== (tiles[cell] === Tile.Flag))
    .map((cell) => ({
      ...cellAt(position, cell),
      isMine: layout.isMine[cell] === 1,
      supposed: true,
    }));
  const move = cellAt(position, index);
  const { mine, unproven } = words.mistake;
  const text = (isCertain ? mine : unproven)({ cell: cellName(move) });
  return { text, lights: { pencilled, move } };
}

/** The pencil's marks, and the numbers that they satisfy or break. Undefined if there are none. */
export function pencilSlide({ position, pencil }: Attempt, words: Words): Slide | undefined {
  const { marks, clues } = pencil;
  if (marks.size === 0) return undefined;
  const place = ({ at }: { at: number }): Cell => cellAt(position, at);
  const broken = clues.filter(isBroken);
  const satisfied = clues.filter(
    ({ need, mines }) => need === 0 && mines.some((cell) => marks.has(cell)),
  );
  const pencilled = [...marks].map(([at, isMine]) => ({
    ...place({ at }),
    isMine,
    supposed: true,
  }));
  const lights = { pencilled, broken: broken.map(place), satisfied: satisfied.map(place) };
  if (broken.length === 0) {
    const text = pencil.breaksMineCount
      ? words.pencil.breaksCount
      : words.pencil.holds({ count: satisfied.length });
    return { text, lights };
  }
  const [{ number, need }] = broken;
  const named = { number, cell: cellName(place(broken[0])), isOver: need < 0 };
  return { text: words.pencil.breaks(named), lights };
}

/** The mines left, the mistakes so far and, if it is given, the time. */
export function describeStanding(attempt: Attempt, ms: number | undefined, words: Words): string {
  const { minesLeft, mistakes } = attempt;
  return joinParts(
    words.minesLeft({ count: minesLeft }),
    words.mistakes({ count: mistakes }),
    ms !== undefined && minutesAndSeconds(ms),
  );
}

/** How a solved puzzle went, and what that did to the rating. */
export function describeResult(
  { mistakes, hints }: Attempt,
  before: number,
  rating: number,
  words: Words,
): string {
  const change = rating - before;
  const signed = change > 0 ? `+${change}` : `${change}`;
  return words.result({ mistakes, hints, rating: `${rating}`, change: signed });
}

export function minutesAndSeconds(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}
