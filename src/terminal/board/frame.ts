import type { Cell } from '../../engine/grid.ts';
import type { GameView, Lights } from '../../play/view.ts';

/** All that one screen of a game or a puzzle shows. */
export interface Frame {
  readonly game: Pick<GameView, 'position' | 'status' | 'minesLeft'> &
    Partial<Pick<GameView, 'start' | 'pressed'>>;
  /** Undefined leaves the clock blank. */
  readonly seconds: number | undefined;
  readonly cursor: Cell;
  readonly cursorShown: boolean;
  /** Every cell is drawn covered. */
  readonly paused?: boolean;
  readonly lights?: Lights;
  readonly mineChance?: readonly number[];
  readonly headline: string;
  readonly message: string;
  /** Each key, and what it does. */
  readonly keys: readonly string[];
}
