import { cellAt } from '../../engine/grid.ts';
import { isOpen } from '../../engine/position.ts';
import { act, session } from '../game/current.ts';
import { settings } from '../shell/settings.ts';
import { leaveOverview } from './aim.ts';
import { view } from './camera.ts';
import { screenCellOf } from './view.ts';

/** What a key or a finger does to a cell: `wish` if it is covered, and a chord if it is open. */
export function playCell(index: number, wish: 'open' | 'mark'): void {
  const { position } = session.peek().game;
  const shown = view.peek();
  if (shown.overview) return leaveOverview(screenCellOf(shown, index));
  act({ kind: isOpen(position.tiles[index]) ? 'chord' : wish, ...cellAt(position, index) });
}

export function tapCell(index: number): void {
  playCell(index, settings.peek().tapMode === 'open' ? 'open' : 'mark');
}
