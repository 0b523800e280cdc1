import * as v from 'valibot';
import type { Level } from '../engine/level.ts';
import type { OpenedReplay } from '../formats/opened.ts';
import { parsePlayedAt } from '../formats/played-at.ts';
import words from '../locales/compiled/en/library.ts';
import type { Effect } from '../play/game.ts';
import type { Input } from '../play/input.ts';
import { RefereedGame } from '../play/referee.ts';
import { completeSetup, type Recording, type Setup } from '../play/setup.ts';
import { check, finite, inputOf, logOf, optionalText, refuse, setupOf } from './arguments.ts';

/** A setup as a caller may write it. */
export type SetupOptions = Partial<Omit<Setup, 'level' | 'seed'>> & {
  readonly level?: Level | string;
  readonly seed?: string | number;
};

/** One game in time. The same setup and the same inputs always give the same game. */
export class Game extends RefereedGame {
  /** A recording can stand for both arguments. */
  constructor(setup: SetupOptions | Recording = {}, log: Iterable<Input> = []) {
    const whole = setup instanceof Object && 'setup' in setup ? setup : { setup, log };
    super(setupOf('setup', whole.setup), logOf('log', whole.log));
  }

  override elapsed(now?: number): number {
    return super.elapsed(now === undefined ? now : check('now', finite, now));
  }

  /** Logs an input and plays it. Gives undefined if the board stayed as it was. */
  override apply(input: Input): Effect | undefined {
    return super.apply(inputOf('input', input, this.log.at(-1)?.time));
  }
}

const recording = v.object({
  setup: v.looseObject({}),
  log: v.unknown(),
  statedTimeMs: v.nullish(v.pipe(v.number(), v.finite())),
  player: optionalText,
  playedAt: optionalText,
});

/** A game, a recording or an opened replay, with any rulings that its log lacks. */
export function recordingOf(name: string, value: unknown): Recording {
  const opened = value as Partial<OpenedReplay> | undefined;
  const given = check(name, recording, opened?.kind === 'replay' ? opened.recording : value);
  const stated = setupOf(`${name}.setup`, given.setup);
  if (stated.seed === undefined && !stated.layout) refuse(`${name}.setup`, words.noBoard);
  const setup = completeSetup(stated);
  const log = logOf(`${name}.log`, given.log, false);
  const needsRulings = setup.rule === 'fair' || (setup.rule === 'no-guess' && !setup.layout);
  return {
    setup,
    log: needsRulings ? new RefereedGame(setup, log).log : log,
    statedTimeMs: given.statedTimeMs ?? undefined,
    player: given.player ?? undefined,
    playedAt: parsePlayedAt(given.playedAt ?? ''),
  };
}
