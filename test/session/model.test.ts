// Random evenings of play in two tabs. What the players saw is noted apart from the session, and
// the history, the records, the calendar and the replays must then all tell that story.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDailyTag } from '../../src/play/daily-tag.ts';
import { Playback } from '../../src/play/playback.ts';
import { playDaily, readAttempts } from '../../src/session/daily.ts';
import { layoutOf, shown } from '../support/games.ts';
import { CHOICE, coveredCells, openSession, testClock, win } from './players.ts';
import { STORES } from './stores.ts';

const DAY_MS = 86_400_000;
const DAILY = { layout: layoutOf('*.*.*/...../*...*'), start: { x: 2, y: 2 }, grade: 'easy' };

class Evening {
  clock = testClock();
  writesFail = false;
  ids = new Set();
  /** For each game that a tab has held, what was seen of it there. */
  seen = new Map();

  constructor(store) {
    const write = async (game) => {
      if (this.writesFail) return undefined;
      this.ids.add(game.summary.id);
      return store.write(game);
    };
    this.store = { ...store, write };
    this.tabs = [this.open()];
  }

  get tab() {
    return this.tabs[0];
  }

  open() {
    return openSession(this.store, this.clock);
  }

  move(kind, onMine, pick) {
    const cells = coveredCells(this.tab.game, onMine);
    if (cells.length > 0) this.tab.act({ kind, ...cells[pick % cells.length] });
  }

  async reload() {
    const { bookmark, game, current } = this.tab;
    // The page hands unwritten moves to the next one, which is tested in a browser.
    this.writesFail = false;
    await this.settle();
    const wasOwn = await this.isOwn(current);
    await this.tab.close();
    this.tabs[0] = this.open();
    await this.tab.restore({ ...bookmark, game: current.id });
    if (!wasOwn || game.status === 'won') return;
    expect(shown(this.tab.game)).toBe(shown(game));
    expect(this.tab.current.pausedByPlayer).toBe(current.pausedByPlayer);
  }

  async otherTab(takesOver) {
    await this.settle();
    const { id } = this.tab.current;
    if (this.tabs.length === 1) {
      this.tabs.push(this.open());
      await this.tabs[1].restore();
    }
    this.tab.setAway('hidden');
    await this.settle();
    this.tabs.reverse();
    this.tab.setAway(undefined);
    if (takesOver) await this.tab.resume(id);
  }

  /** Whether the store has the game, and no other tab has played it on. */
  async isOwn({ id, storedLength }) {
    const stored = await this.store.read(id);
    return stored !== undefined && stored.summary.length === storedLength;
  }

  async settle() {
    for (const tab of this.tabs) await tab.saver.flush();
  }

  look() {
    const { current, game } = this.tab;
    const before = this.seen.get(current);
    this.seen.set(current, { wasLost: before?.wasLost || game.status === 'lost' });
  }
}

const STEPS = {
  safe: (evening, pick) => evening.move('open', false, pick),
  mine: (evening, pick) => evening.move('open', true, pick),
  flag: (evening, pick) => evening.move('mark', true, pick),
  win(evening) {
    evening.move('open', false, 0);
    win(evening.tab);
  },
  undo: ({ tab }) => tab.undo(),
  new: ({ tab }) => tab.newGame(),
  retry: ({ tab }) => tab.retry(tab.game),
  hint: ({ tab }) => tab.markAssisted(),
  daily: ({ tab }) => playDaily(tab, tab.today, () => DAILY),
  pause: ({ tab }) => tab.togglePause(),
  reload: (evening) => evening.reload(),
  otherTab: (evening, pick) => evening.otherTab(pick % 2 === 0),
  failWrites: (evening) => (evening.writesFail = !evening.writesFail),
  tomorrow: ({ clock }) => clock.pass(DAY_MS),
};

const NAMES = [...Object.keys(STEPS), 'safe', 'safe', 'safe', 'undo'];
const steps = fc.array(fc.tuple(fc.constantFrom(...NAMES), fc.nat(99)), {
  maxLength: 40,
  size: 'max',
});

async function checkStory(evening) {
  const { store, seen, ids, tab } = evening;
  const history = await Promise.all([...ids].map((id) => store.read(id)));

  // The history has every game as its own replay ends.
  for (const { game, summary } of history) {
    const replay = new Playback(game.recording);
    replay.seekPlace(Infinity);
    const { outcome, timeMs } = summary.result;
    if (replay.isOver) expect([outcome, timeMs]).toEqual([replay.status, replay.elapsed()]);
    else expect(['unfinished', 'abandoned']).toContain(outcome);
  }

  // And as the screen last showed it: no win is ever lost, and no loss is ever forgotten.
  for (const [active, { wasLost }] of seen) {
    const stored = await store.read(active.id);
    if (active.game.status === 'won') expect(stored.summary.result.outcome).toBe('won');
    if (wasLost)
      expect(stored.summary.result.undoneLoss ?? stored.game.status === 'lost').toBeTruthy();
    if (await evening.isOwn(active)) expect(shown(stored.game)).toBe(shown(active.game));
  }

  const results = history.map(({ summary }) => summary.result).filter(({ practice }) => !practice);
  const wins = results.filter(({ outcome, assisted }) => outcome === 'won' && !assisted);
  const losses = results.filter(
    ({ outcome, undoneLoss }) => undoneLoss ?? ['lost', 'abandoned'].includes(outcome),
  );
  const records = (await store.records(CHOICE)) ?? { games: 0, wins: 0, bests: [] };
  const fastest = (all) => Math.min(...all.map(({ timeMs }) => timeMs));
  expect(records).toMatchObject({ games: wins.length + losses.length, wins: wins.length });
  expect(fastest(records.bests)).toBe(fastest(wins));

  // The calendar has a star only for a day with a clean win on its board.
  const dailies = history.filter(({ summary }) => parseDailyTag(summary.circumstances.tag));
  for (const [day, { id, standing }] of await readAttempts(tab)) {
    const { game, summary } = dailies.find((each) => each.summary.id === id);
    const tag = parseDailyTag(summary.circumstances.tag);
    const isClean = game.undos === 0 && !summary.circumstances.assisted && !tag.late;
    expect([tag.day, standing === 'won']).toEqual([day, game.status === 'won' && isClean]);
  }
}

test.each([
  ['memory', 400],
  ['IndexedDB', 80],
])('any evening tells one story, in %s', async (name, numRuns) => {
  const property = fc.asyncProperty(steps, async (script) => {
    const evening = new Evening(await STORES[name]());
    for (const [step, pick] of script) {
      evening.clock.pass(100 + 7 * pick);
      await STEPS[step](evening, pick);
      evening.look();
      // Sometimes the next step comes before the write.
      if (pick % 3 > 0) await evening.settle();
    }
    evening.writesFail = false;
    await evening.settle();
    await evening.settle();
    await checkStory(evening);
  });
  await fc.assert(property, { seed: 1, numRuns });
});

test('a pause does not outlast a game that a waiting move ends', async () => {
  const session = openSession(await STORES.memory(), testClock());
  session.newGame({ level: { width: 3, height: 3, mines: 6 }, rule: 'fair' });
  session.act({ kind: 'open', x: 1, y: 1 });
  await session.ruled;
  // The first is a forced guess, which waits for its ruling, and the others wait behind it.
  for (let cell = 0; cell < 9; cell++)
    session.act({ kind: 'open', x: cell % 3, y: (cell / 3) | 0 });
  session.togglePause();
  expect(session.isPaused).toBe(true);
  await session.ruled;
  expect([session.game.isOver, session.isPaused]).toEqual([true, false]);
});
