import { proxy, wrap } from 'comlink';
import { SurefootError } from '../../engine/problems.ts';
import type { Methods } from './methods.ts';
import type { Call } from './worker.ts';

/** A cancelled call has this long to end by itself, since a new worker starts cold. */
const GRACE_MS = 200;

/** One worker, from its start until it fails or is stopped. */
class Thread {
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #call = wrap<Call>(this.#worker);
  #abandonCall: ((cause: Error) => void) | undefined;
  stopped = false;

  constructor() {
    this.#worker.addEventListener('error', () => this.stop());
  }

  call(...args: Parameters<Call>): Promise<ReturnType<Call>> {
    return new Promise((resolve, reject) => {
      this.#abandonCall = reject;
      this.#call(...args).then(resolve, reject);
    });
  }

  stop(): void {
    this.stopped = true;
    this.#worker.terminate();
    this.#abandonCall?.(new Error('The solver’s worker has stopped'));
  }
}

let thread: Thread | undefined;

/** Calls wait here and not in the worker, so that stopping it costs only the cancelled one. */
let queue: Promise<unknown> = Promise.resolve();

/**
 * Calls one of `methods` in the worker, which loads with the first call. Once `signal` is aborted the
 * answer is undefined: a waiting call never starts, and a long one is cut off. The arguments are
 * copied only when the call starts. `onProgress` becomes the method's last argument.
 */
export function ask<Name extends keyof Methods>(
  name: Name,
  args: Parameters<Methods[Name]>,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<ReturnType<Methods[Name]> | undefined> {
  const answer = queue.then(() =>
    signal.aborted ? undefined : run(name, args, signal, onProgress),
  );
  queue = answer.catch(() => {});
  // A cancelled caller does not wait for the calls ahead of its own.
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(undefined);
    signal.addEventListener('abort', giveUp);
    (answer as Promise<ReturnType<Methods[Name]> | undefined>)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', giveUp));
  });
}

async function run(
  name: keyof Methods,
  args: unknown[],
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<unknown> {
  if (!thread || thread.stopped) thread = new Thread();
  const running = thread;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopSoon = (): void => {
    timer = setTimeout(() => running.stop(), GRACE_MS);
  };
  signal.addEventListener('abort', stopSoon);
  try {
    const reply = await running.call(name, args, onProgress && proxy(onProgress));
    if ('problem' in reply) throw new SurefootError(reply.problem.code, reply.problem.details);
    return signal.aborted ? undefined : reply.answer;
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    signal.removeEventListener('abort', stopSoon);
    clearTimeout(timer);
  }
}
