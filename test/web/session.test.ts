import { afterEach, expect, test, vi } from 'vitest';
import { parseLayout } from '../../src/formats/layout-text.ts';
import { Game } from '../../src/play/game.ts';
import { Session } from '../../src/web/game/session.ts';

const { written } = vi.hoisted(() => ({ written: [] }));

vi.mock('../../src/web/shell/settings.ts', () => ({
  settings: { peek: () => ({ marks: false, leftChords: false }) },
}));
vi.mock('../../src/web/storage/load-game-store.ts', () => ({
  loadGameStore: () => ({ writeGame: ({ summary }) => (written.push(summary), 'saved') }),
}));

afterEach(() => {
  written.length = 0;
  vi.restoreAllMocks();
});

/** Plays them 10 ms apart by the game's clock, with no chance to store one before the next. */
async function playInABurst(actions) {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const session = new Session(new Game({ layout: parseLayout('*.*..\n.....\n.....') }));
  session.stopwatch.setRunning(true);
  for (const [at, action] of actions.entries()) {
    now.mockReturnValue(10 * at);
    session.play(action);
  }
  await expect.poll(() => session.unfinishedWrite).toBeUndefined();
}

const START = { kind: 'open', x: 2, y: 2 };

test('queued moves share a write, but no more than a quarter of a second of them', async () => {
  await playInABurst([START, ...Array.from({ length: 60 }, () => ({ kind: 'mark', x: 0, y: 0 }))]);
  expect(written.map(({ time, length }) => [time, length])).toEqual([
    [250, 26],
    [500, 51],
    [600, 61],
  ]);
});

test('a loss is stored as it happened, even if its undo is already queued', async () => {
  await playInABurst([START, { kind: 'open', x: 0, y: 0 }, { kind: 'undo' }]);
  expect(written[0]).toMatchObject({ length: 2, result: { outcome: 'lost', assisted: false } });
});
