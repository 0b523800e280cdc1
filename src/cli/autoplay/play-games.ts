import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { Tinypool } from 'tinypool';
import type { BotRun } from '../../play/bot.ts';
import type { Tally } from '../../play/win-rate.ts';
import { BatchQueue, type Range } from './batch-queue.ts';

export interface Plan extends Range {
  readonly jobs: number;
  /** Ends the run early, with the games played so far. */
  readonly stop: AbortSignal;
  readonly onProgress: (tally: Tally) => void;
}

/** Long enough that messages cost nothing, and short enough that the cores finish together. */
const BATCH_MS = 100;

/** How long a stopped run waits for the games under way. Only a huge board needs more. */
const GRACE_MS = 1000;

/** Has our bot play a range of games on `jobs` threads. `count` is told which games of each batch it won. */
export async function playGames<Counts extends Tally & Record<keyof Counts, number>>(
  run: BotRun,
  plan: Plan,
  zero: Counts,
  count: (ourWins: boolean[], batch: Range, job: number) => Counts | Promise<Counts>,
): Promise<Counts> {
  const { stop, onProgress } = plan;
  const threads = Math.min(plan.jobs, plan.games);
  const queue = new BatchQueue(plan, zero);
  const pool = new Tinypool({
    filename: new URL('worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
  });

  const keepBusy = async (job: number): Promise<void> => {
    let batch = queue.take(1);
    while (batch && !stop.aborted) {
      const began = performance.now();
      const ourWins = (await pool.run({ ...run, ...batch })) as boolean[];
      queue.record(batch.first, await count(ourWins, batch, job));
      onProgress(queue.tally);
      const factor = performance.now() - began < BATCH_MS ? 2 : 0.5;
      batch = queue.take(Math.ceil(batch.games * factor));
    }
  };

  try {
    await Promise.race([
      Promise.all(Array.from({ length: threads }, (_, job) => keepBusy(job))),
      once(stop, 'abort').then(() => setTimeout(GRACE_MS, undefined, { ref: false })),
    ]);
    return queue.tally;
  } finally {
    await pool.destroy();
  }
}
