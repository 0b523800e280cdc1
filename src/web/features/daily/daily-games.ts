import {
  type Attempt,
  DAILY_TAG,
  firstAttempts,
  formatDailyTag,
  type TaggedGame,
} from '../../../play/daily.ts';
import { type Day, localDay } from '../../../play/days.ts';
import { resultOf } from '../../../play/result.ts';
import { resume, startPractice } from '../../game/commands.ts';
import { session } from '../../game/current.ts';
import { ask } from '../../solver/ask.ts';
import { listTagged } from '../../storage/read-games.ts';

export async function readAttempts(): Promise<Map<Day, Attempt>> {
  const stored = await listTagged(DAILY_TAG);
  const games = stored.map(({ id, circumstances, result }) => ({
    id,
    tag: circumstances.tag,
    result,
  }));
  // Its last move may be on its way to storage, or storage may be blocked.
  return firstAttempts([...games, presentGame()]);
}

/** Begins the day's attempt, or goes on with it. Once it is over, the board is practice. */
export async function playDaily(day: Day): Promise<void> {
  const attempt = (await readAttempts()).get(day);
  if (attempt?.standing === 'unfinished') {
    if (attempt.id === session.peek().id.peek() || (await resume(attempt.id))) return;
  }
  const board = await ask('daily', [day], new AbortController().signal);
  if (!board) return;
  const { layout, start, grade } = board;
  startPractice(
    { layout, start, grade, rule: 'no-guess', clock: { mode: 'stopwatch' } },
    attempt ? undefined : formatDailyTag(day, localDay(new Date())),
  );
}

function presentGame(): TaggedGame {
  const { id, game, circumstances, stopwatch } = session.peek();
  const result = { ...resultOf(game, circumstances.peek(), stopwatch.time), date: Date.now() };
  return { id: id.peek(), tag: circumstances.peek().tag, result };
}
