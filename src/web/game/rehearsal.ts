import { NO_CELL } from '../../engine/grid.ts';
import { NAMED_LEVELS } from '../../engine/level.ts';
import { Game } from '../../play/game.ts';
import { cursor } from '../board/cursor.ts';
import { touched } from '../board/scene.ts';
import { afterPaint } from '../storage/after-paint.ts';

/** Code is slowest when it first runs, and on a slow phone that would hold up the first click. */
export function rehearseFirstClick(): void {
  const game = new Game({ level: NAMED_LEVELS.expert, rule: 'opening' });
  for (const kind of ['left-down', 'left-up', 'right-down', 'right-up'] as const) {
    game.apply({ kind, x: 0, y: 0, time: 0 });
  }
  requestAnimationFrame(() => void afterPaint().then(pressUnseen));
}

/**
 * Chromium gives a canvas its buffers when it first changes on screen, which takes longer than any
 * move. The cell is painted down and up again before a frame can show it.
 */
function pressUnseen(): void {
  if (touched.peek() !== NO_CELL) return;
  touched.value = cursor.peek();
  queueMicrotask(() => (touched.value = NO_CELL));
}
