import { Tinypool } from 'tinypool';
import { SurefootError } from '../engine/problems.ts';
import type { Question, Ruling } from '../play/input.ts';
import { giveRuling } from '../play/referee.ts';

type Reply = Ruling | Pick<SurefootError, 'code' | 'details'>;

/** More than most machines have cores, so that a quick answer shares a core and does not queue. */
const MOST_THREADS = 8;
const IDLE_MS = 60_000;

let pool: Tinypool | undefined;

/** A deal can take seconds, so it runs in a thread of its own while keys and other rooms are heard. */
export async function askReferee(question: Question): Promise<Ruling> {
  pool ??= new Tinypool({
    filename: import.meta.url,
    minThreads: 1,
    maxThreads: MOST_THREADS,
    idleTimeout: IDLE_MS,
  });
  const reply = (await pool.run(question)) as Reply;
  if ('code' in reply) throw new SurefootError(reply.code, reply.details);
  return reply;
}

/** What the thread runs. A thrown error would lose its code on the way back. */
export default function answer(question: Question): Reply {
  try {
    return giveRuling(question);
  } catch (error) {
    if (!(error instanceof SurefootError)) throw error;
    const { code, details } = error as SurefootError;
    return { code, details };
  }
}
