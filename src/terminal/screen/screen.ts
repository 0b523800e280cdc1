import { writeSync } from 'node:fs';
import { constants } from 'node:os';
import { InputParser, type TerminalEvent } from './input.ts';
import { changesBetween, type Picture } from './picture.ts';

/** The other screen; mouse drags, in the long form; focus reports; marked pastes. */
const MODES = [1049, 1002, 1006, 1004, 2004];
/** The cursor, and wrapping at the right edge. */
const USUAL_MODES = [25, 7];

const switching = (modes: readonly number[], on: boolean): string =>
  modes.map((mode) => `\x1b[?${mode}${on ? 'h' : 'l'}`).join('');
const ENTER = switching(MODES, true) + switching(USUAL_MODES, false);
const LEAVE = `\x1b[0m${switching(USUAL_MODES, true)}${switching(MODES.toReversed(), false)}`;

const ESCAPE_WAIT_MS = 100;

export interface ScreenClient {
  handle(event: TerminalEvent): void;
  draw(width: number, height: number): Picture;
  /** The process is about to stop for a while, or for good. */
  leave(forGood: boolean): void;
  comeBack(): void;
}

/** Takes the terminal over, and hands it back as it was however the process stops. */
export class Screen {
  readonly #client: ScreenClient;
  #shown: Picture | undefined;
  #held = false;

  constructor(client: ScreenClient) {
    this.#client = client;
  }

  start(): void {
    // First, so that the report of a crash lands on the ordinary screen.
    process.on('uncaughtExceptionMonitor', () => this.#release());
    process.on('exit', () => {
      this.#release();
      this.#client.leave(true);
    });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
    process.on('SIGTSTP', () => this.#suspend());
    process.on('SIGCONT', () => this.#take());
    process.stdout.on('resize', () => this.#redraw());
    this.#listen();
    this.#take();
  }

  refresh(): void {
    if (!this.#held) return;
    const { columns, rows } = process.stdout;
    const next = this.#client.draw(columns || 80, rows || 24);
    const changes = changesBetween(this.#shown, next);
    this.#shown = next;
    if (changes) process.stdout.write(changes);
  }

  #listen(): void {
    const parser = new InputParser();
    let timer: NodeJS.Timeout | undefined;
    const handle = (events: Iterable<TerminalEvent>): void => {
      for (const event of events) this.#handle(event);
      this.refresh();
    };
    process.stdin.setEncoding('latin1');
    process.stdin.on('data', (chunk: string) => {
      clearTimeout(timer);
      timer = setTimeout(() => handle(parser.flush()), ESCAPE_WAIT_MS);
      handle(parser.read(chunk));
    });
    for (const gone of ['end', 'error']) process.stdin.on(gone, () => process.exit());
  }

  #handle(event: TerminalEvent): void {
    const key = 'key' in event && event.key;
    if (key === 'ctrl-c') process.exit(128 + constants.signals.SIGINT);
    else if (key === 'ctrl-z') this.#suspend();
    else if (key === 'ctrl-l') this.#redraw();
    else this.#client.handle(event);
  }

  #redraw(): void {
    this.#shown = undefined;
    this.refresh();
  }

  #take(): void {
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER);
    this.#held = true;
    this.#client.comeBack();
    this.#redraw();
  }

  #release(): void {
    if (!this.#held) return;
    this.#held = false;
    try {
      writeSync(process.stdout.fd, LEAVE);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has hung up, so there is nothing left to restore.
    }
  }

  /** Stops the whole job, as the key would have, so that a wrapper such as npm stops too. */
  #suspend(): void {
    if (process.platform === 'win32' || !this.#held) return;
    this.#client.leave(false);
    this.#release();
    const listeners = process.listeners('SIGTSTP');
    process.removeAllListeners('SIGTSTP');
    process.kill(0, 'SIGTSTP');
    // This is reached once the job goes on, or at once if no shell could ever continue it.
    for (const listener of listeners) process.on('SIGTSTP', listener);
    this.#take();
  }
}
