import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cell } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import words from '../../locales/compiled/en/arena.ts';

/** How long a bot has to finish by itself, once its input has ended. */
const PARTING_MS = 1000;

/** The bot has lost the game by breaking a rule. The message is the cause. */
export class Forfeit extends Error {}

/** The way to one kind of bot. Its process must lead a group of its own, so that all that it starts can be stopped. */
export interface Link {
  readonly child: ChildProcess;
  /** Rejects, and so ends the run, if the bot cannot be used at all. */
  readonly ready?: Promise<void>;
  /** Rejects with a `Forfeit` if the answer is no list of cells. */
  readonly ask: (position: Position) => Promise<Cell[]>;
  readonly adviceOnSilence?: string;
  readonly endInput: () => void;
  /** What it means that the process has ended. */
  readonly errorAtExit?: (status: number | null) => Error | undefined;
}

/** A bot in a process of its own, which is started again after it has crashed or hung. */
export class BotProcess {
  readonly #start: () => Link;
  readonly #timeoutMs: number;
  #link: Link | undefined;
  #isClosed = false;

  constructor(start: () => Link, timeoutMs: number) {
    [this.#start, this.#timeoutMs] = [start, timeoutMs];
  }

  /** The time is undefined for a process's first answer, which includes its start. */
  async ask(position: Position): Promise<{ cells: Cell[]; milliseconds: number | undefined }> {
    if (this.#isClosed) throw new Error('The run is over');
    const isFirst = !this.#link;
    const link = (this.#link ??= this.#start());
    try {
      if (isFirst) await link.ready;
      const began = performance.now();
      const cells = await this.#answerInTime(link, position);
      return { cells, milliseconds: isFirst ? undefined : performance.now() - began };
    } catch (error) {
      this.#kill();
      throw this.#isClosed ? new Error('The run is over') : error;
    }
  }

  async close(): Promise<void> {
    const link = this.#link;
    this.#isClosed = true;
    link?.endInput();
    if (link && !hasExited(link.child))
      await Promise.race([once(link.child, 'exit'), sleep(PARTING_MS, undefined, { ref: false })]);
    this.#kill();
  }

  #kill(): void {
    const child = this.#link?.child;
    this.#link = undefined;
    if (!child?.pid) return;
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The group is gone, or this is Windows, which has none.
      child.kill('SIGKILL');
    }
  }

  #answerInTime(
    { child, ask, errorAtExit, adviceOnSilence = '' }: Link,
    position: Position,
  ): Promise<Cell[]> {
    let timer: NodeJS.Timeout;
    let onExit: () => void;
    return new Promise<Cell[]>((resolve, reject) => {
      onExit = () => {
        const status = child.exitCode ?? child.signalCode ?? '';
        reject(errorAtExit?.(child.exitCode) ?? new Forfeit(words.exited({ status: `${status}` })));
      };
      const seconds = this.#timeoutMs / 1000;
      timer = setTimeout(
        () => reject(new Forfeit(words.hung({ seconds }) + adviceOnSilence)),
        this.#timeoutMs,
      );
      // A process that was stopped may never report its close, and the run must not wait for this.
      timer.unref();
      child.once('close', onExit);
      if (hasExited(child)) onExit();
      else ask(position).then(resolve, reject);
    }).finally(() => {
      clearTimeout(timer);
      child.off('close', onExit);
    });
  }
}

function hasExited({ exitCode, signalCode }: ChildProcess): boolean {
  return exitCode !== null || signalCode !== null;
}
