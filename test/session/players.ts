import { indexAt } from '../../src/engine/grid.ts';
import { Tile } from '../../src/engine/position.ts';
import { giveRuling } from '../../src/play/referee.ts';
import { Session } from '../../src/session/session.ts';

export const CHOICE = {
  level: { width: 6, height: 5, mines: 7 },
  rule: 'safe',
  clock: { mode: 'stopwatch' },
};

/** A clock that moves only when it is told to. */
export function testClock(start = new Date(2030, 0, 15, 12).getTime()) {
  const timers = new Set();
  let now = 0;
  return {
    now: () => now,
    date: () => start + now,
    after(delay, run) {
      const timer = { at: now + delay, run };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    pass(milliseconds) {
      now += milliseconds;
      const due = [...timers].filter(({ at }) => at <= now);
      for (const timer of due) if (timers.delete(timer)) timer.run();
    },
  };
}

export function openSession(store, clock, more = {}) {
  const events = [];
  const session = new Session({
    store,
    clock,
    choice: CHOICE,
    storesBlankBoards: true,
    controls: () => ({ marks: false, leftChords: true }),
    referee: async (question) => giveRuling(question),
    onChange: () => {},
    onEvent: (event) => events.push(event),
    ...more,
  });
  return Object.assign(session, { events });
}

/** The covered cells that hold a mine, or that do not. Before the deal, every cell is safe. */
export function coveredCells({ position, layout }, mines) {
  const cells = Array.from(position.tiles, (_, index) => ({
    x: index % position.width,
    y: Math.floor(index / position.width),
  }));
  return cells.filter((cell) => {
    const index = indexAt(position, cell);
    return position.tiles[index] === Tile.Covered && Boolean(layout?.isMine[index]) === mines;
  });
}

export function win(session) {
  for (const cell of coveredCells(session.game, false)) session.act({ kind: 'open', ...cell });
}
