import { exercisesFrom } from '../../coach/lessons/practice.ts';
import { review } from '../../coach/review.ts';
import { unpackLog } from '../../formats/packed-log.ts';
import type { Recording } from '../../play/setup.ts';
import { measureGame } from '../../play/statistics.ts';
import { serve } from './serve.ts';

const gameJobs = { review, measure: measureGame, exercisesFrom };

export type GameJobs = typeof gameJobs;

/** Work on whole games. It has a worker of its own, so that a hint never waits for it. */
const jobs = {
  aboutGame(
    name: keyof GameJobs,
    rest: Omit<Recording, 'log'>,
    chunks: Uint8Array[],
    options: unknown,
  ): unknown {
    return gameJobs[name]({ ...rest, log: chunks.flatMap(unpackLog) }, options as never);
  },
};

export type Jobs = typeof jobs;

serve(jobs);
