import { exercisesFrom } from '../../coach/lessons/practice.ts';
import { review } from '../../coach/review.ts';
import { clicksOf } from '../../coach/speed/clicks.ts';
import { drillBoards, drillRounds } from '../../coach/speed/drills.ts';
import { splitTime } from '../../coach/speed/split.ts';
import { type Opened, readAny } from '../../formats/any/read-any.ts';
import { importedGame } from '../../formats/imported-game.ts';
import { unpackLog } from '../../formats/packed-log.ts';
import type { StoredGame } from '../../formats/stored-game.ts';
import type { Recording } from '../../play/setup.ts';
import { measureGame } from '../../play/statistics.ts';
import { fewestClicks } from '../../solver/clicks/fewest-clicks.ts';
import { serve } from './serve.ts';

/** A replay comes packed, as millions of inputs are slow to pass between threads. */
export type OpenedFile =
  Exclude<Opened, { kind: 'replay' }> | { readonly kind: 'replay'; readonly game: StoredGame };

const gameJobs = {
  review,
  measure: measureGame,
  exercisesFrom,
  splitTime,
  listClicks: (recording: Recording) => clicksOf(recording).clicks,
};

export type GameJobs = typeof gameJobs;

/** Work on whole games and files. It has a worker of its own, so that a hint never waits for it. */
const jobs = {
  fewestClicks,
  drillRounds,
  drillBoards,
  aboutGame(
    name: keyof GameJobs,
    rest: Omit<Recording, 'log'>,
    chunks: Uint8Array[],
    options: unknown,
  ): unknown {
    return gameJobs[name]({ ...rest, log: chunks.flatMap(unpackLog) }, options as never);
  },
  openFile(bytes: Uint8Array, name: string, savedAt: number): OpenedFile {
    const opened = readAny(bytes, name);
    if (opened.kind !== 'replay') return opened;
    return { kind: 'replay', game: importedGame(opened.recording, savedAt) };
  },
};

export type Jobs = typeof jobs;

serve(jobs);
