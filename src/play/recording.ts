import type { Input } from './input.ts';
import type { Setup } from './setup.ts';

/** A whole game as data, whether it was played here or read from a file. */
export interface Recording {
  readonly setup: Setup;
  readonly log: readonly Input[];
  /** The game's time as its file states it, where the format's own figure overrides the log's. */
  readonly statedTimeMs?: number;
  /** Untrusted text. */
  readonly player?: string;
}
