import { Game } from '../../play/game.ts';

/** Code is slowest when it first runs, and on a slow phone that would hold up the first click. */
export function rehearseFirstClick(): void {
  const game = new Game({ rule: 'opening' });
  for (const kind of ['left-down', 'left-up', 'right-down', 'right-up'] as const) {
    game.apply({ kind, x: 0, y: 0, time: 0 });
  }
}
