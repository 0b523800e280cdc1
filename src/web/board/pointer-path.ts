import { timeLimitMs } from '../../play/clock.ts';
import { session } from '../game/current.ts';
import { paused } from '../game/pause.ts';
import { boardPoint, pagePoint } from './aim.ts';

/** Every second frame of most screens. The viewer glides between the samples. */
const SAMPLE_MS = 25;

/**
 * Logs where the mouse goes between clicks, while the clock runs. That changes nothing on screen, so
 * it wakes nobody, and is stored with the next move.
 */
export function recordPointerPath(): void {
  addEventListener('mousemove', (event) => {
    const { game, stopwatch } = session.peek();
    if (event.buttons !== 0 || game.status !== 'playing' || paused.peek()) return;
    const { time } = stopwatch;
    const last = game.log[game.log.length - 1];
    // Any input would end a countdown that has run out, and this one would do so unseen.
    if (time - last.time < SAMPLE_MS || game.elapsed(time) >= timeLimitMs(game.setup.clock)) return;
    const point = boardPoint(pagePoint(event));
    const isStill = 'x' in last && last.x === point.x && last.y === point.y;
    if (!isStill) game.apply({ kind: 'move', ...point, time });
  });
}
