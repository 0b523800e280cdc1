import type { DailyBoard } from '../dealer/daily.ts';
import { type Attempt, firstAttempts } from '../play/daily.ts';
import { DAILY_TAG, formatDailyTag } from '../play/daily-tag.ts';
import type { Day } from '../play/days.ts';
import type { Session } from './session.ts';

export async function readAttempts(session: Session): Promise<Map<Day, Attempt>> {
  // A game's last move may still be on its way to the store, or the store may be failing.
  const unsaved = session.saver.unsaved;
  const games = [...(await session.store.listTagged(DAILY_TAG)), ...unsaved];
  const latest = new Map(games.map((game) => [game.id, game]));
  return firstAttempts(
    Array.from(latest.values(), ({ id, circumstances, result }) => ({
      id,
      tag: circumstances.tag,
      result,
    })),
  );
}

/** Begins the day's attempt, or goes on with it. Once it is over, the board is practice. */
export async function playDaily(
  session: Session,
  day: Day,
  boardOf: (day: Day) => DailyBoard | Promise<DailyBoard | undefined>,
): Promise<void> {
  const attempt = (await readAttempts(session)).get(day);
  if (attempt?.standing === 'unfinished' && (await session.resume(attempt.id))) return;
  const board = await boardOf(day);
  if (!board) return;
  const { layout, start, grade } = board;
  session.start(
    { layout, start, grade, rule: 'no-guess', clock: { mode: 'stopwatch' } },
    attempt ? { assisted: true } : { tag: formatDailyTag(day, session.today) },
  );
}
