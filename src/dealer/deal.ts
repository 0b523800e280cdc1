import { type Cell, checkCell, indexAt, neighbours } from '../engine/grid.ts';
import type { Layout } from '../engine/layout.ts';
import { checkLevel, type Level, safeCellCount } from '../engine/level.ts';
import { DEFAULT_RULE, parseRule, type Rule } from '../engine/rule.ts';
import { type Random, seededRandom } from './random.ts';

export interface DealRequest {
  readonly level: Level;
  /** `opening` if left out. */
  readonly rule?: Rule;
  readonly seed: string;
  /** The first cell opened. */
  readonly start: Cell;
}

export interface Deal {
  readonly layout: Layout;
  /** The rule promises an opening, but the mines leave no room for one: `start` is merely safe. */
  readonly noRoomForOpening: boolean;
}

/** Lays the mines. Every layout that keeps the rule's promise is equally likely. */
export function deal(request: DealRequest): Deal {
  const level = checkLevel(request.level);
  const start = indexAt(level, checkCell(request.start, level));
  const wantsOpening = parseRule(request.rule ?? DEFAULT_RULE) === 'opening';
  const opening = [start, ...neighbours(level, start)];
  const hasRoom = opening.length <= safeCellCount(level);
  const keptClear = wantsOpening && hasRoom ? opening : [start];
  return {
    layout: scatterMines(level, keptClear, seededRandom(request.seed)),
    noRoomForOpening: wantsOpening && !hasRoom,
  };
}

/** A shuffle that stops once it has drawn enough cells, so no density can make it retry. */
function scatterMines(level: Level, keptClear: readonly number[], random: Random): Layout {
  const cells = level.width * level.height;
  const free = new Int32Array(cells);
  let freeCount = 0;
  for (let index = 0; index < cells; index++) {
    if (!keptClear.includes(index)) free[freeCount++] = index;
  }
  const isMine = new Uint8Array(cells);
  for (let laid = 0; laid < level.mines; laid++) {
    const drawn = random(freeCount);
    isMine[free[drawn]] = 1;
    free[drawn] = free[--freeCount];
  }
  return { ...level, isMine };
}
