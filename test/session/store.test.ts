import { describe, expect, test } from 'vitest';
import { Game } from '../../src/play/game.ts';
import { ActiveGame } from '../../src/session/active-game.ts';
import { layoutOf, shown } from '../support/games.ts';
import { testClock } from './players.ts';
import { STORES } from './stores.ts';

const [A1, B1, C3] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 2, y: 2 },
];

describe.each(Object.entries(STORES))('the %s store', (_name, create) => {
  /** `begin` gives a game that opening B1 wins, and `save` writes one as a session would. */
  async function setUp() {
    const store = await create();
    const clock = testClock();
    const begin = (known = {}) => {
      const active = new ActiveGame(new Game({ layout: layoutOf('*.*../...../.....') }), clock);
      active.note(known);
      active.play({ kind: 'open', ...C3 });
      active.stopwatch.setRunning(true);
      return active;
    };
    const save = async (active) => {
      const written = await store.write(active.toWrite());
      if (written !== 'conflict') active.storedLength = written.summary.length;
      return written;
    };
    const finish = (active, cell, milliseconds = 1000) => {
      clock.pass(milliseconds);
      active.play({ kind: 'open', ...cell });
      return save(active);
    };
    return { store, clock, begin, save, finish };
  }

  test('gives back a game as it was written, move by move and once it is over', async () => {
    const { store, begin, save, finish } = await setUp();
    const active = begin();
    await save(active);
    active.play({ kind: 'mark', ...A1 });
    await save(active);
    expect(shown((await store.read(active.id)).game)).toBe('F##10/12110/00000');
    await finish(active, B1);
    const { game, summary } = await store.read(active.id);
    expect(game.log).toEqual(active.game.log);
    expect(summary.result).toMatchObject({ outcome: 'won', timeMs: 1000, flagged: true });
    expect(await store.read('no such game')).toBeUndefined();
  });

  test('lists the unfinished games, the last played first, and the dailies', async () => {
    const { store, clock, begin, save, finish } = await setUp();
    const [first, second, ended] = [begin(), begin({ tag: 'race:1' }), begin()];
    await save(first);
    clock.pass(5);
    await save(second);
    await finish(ended, B1);
    expect((await store.listUnfinished()).map(({ id }) => id)).toEqual([second.id, first.id]);
    const daily = begin({ tag: 'daily:2030-01-15' });
    await save(daily);
    expect((await store.listTagged('daily:')).map(({ id }) => id)).toEqual([daily.id]);
  });

  test('refuses a write from a copy that has fallen behind', async () => {
    const { store, clock, begin, save, finish } = await setUp();
    const active = begin();
    await save(active);
    const { game, summary } = await store.read(active.id);
    const copy = new ActiveGame(game, clock, summary);
    await finish(active, B1);
    expect(await finish(copy, A1)).toBe('conflict');
    expect((await store.read(active.id)).summary.result.outcome).toBe('won');
  });

  test('counts each game once, and tells which sets a record', async () => {
    const { store, begin, save, finish } = await setUp();
    const slow = begin();
    expect(await finish(slow, B1, 3000)).toMatchObject({ isRecord: true });
    expect(await save(slow)).toMatchObject({ isRecord: false });
    expect(await finish(begin(), B1, 4000)).toMatchObject({ isRecord: false });
    expect(await finish(begin({ practice: true }), B1, 10)).toMatchObject({ isRecord: false });
    await finish(begin(), A1);
    expect(await store.records(slow.game.setup)).toMatchObject({
      games: 3,
      wins: 2,
      streak: 0,
      longestStreak: 2,
      bests: [{ timeMs: 3000 }],
    });
  });

  test('takes back a game that was given up, but not a loss', async () => {
    const { store, begin, save, finish } = await setUp();
    const [left, lost] = [begin({ abandoned: true }), begin()];
    await save(left);
    left.note({ abandoned: false });
    await finish(left, B1);
    await finish(lost, A1);
    lost.play({ kind: 'undo' });
    await finish(lost, B1);
    expect((await store.read(lost.id)).summary.result).toMatchObject({
      outcome: 'won',
      assisted: true,
    });
    expect(await store.records(left.game.setup)).toMatchObject({ games: 2, wins: 1, streak: 0 });
  });

  test('holds a claim until it is given up', async () => {
    const { store } = await setUp();
    const claim = new AbortController();
    await store.claim('one', claim.signal);
    expect([await store.isClaimed('one'), await store.isClaimed('two')]).toEqual([true, false]);
    claim.abort();
    await expect.poll(() => store.isClaimed('one')).toBe(false);
  });
});
