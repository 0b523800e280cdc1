import type { Layout } from '../engine/layout.ts';
import type { Position } from '../engine/position.ts';
import { SurefootError } from '../engine/problems.ts';
import refusals from '../locales/compiled/refusals.ts';
import { LANGUAGES, type Language, type Messages } from '../locales/languages.ts';
import type { Shared } from '../play/challenge.ts';
import type { Recording } from '../play/setup.ts';

export interface OpenedReplay {
  readonly kind: 'replay';
  readonly format: 'avf' | 'rmv' | 'mvf' | 'evf' | 'rawvf';
  /** Of the format, or of the program where the format has none. Untrusted text. */
  readonly version: string;
  /** In pixels, as the game was recorded. The log counts cells. */
  readonly cellSize: number;
  /** What the player's name was taken to be in, which is a guess for older files. */
  readonly playerEncoding?: string;
  readonly recording: Recording;
}

export interface OpenedBoard extends Shared {
  readonly kind: 'board';
  readonly format: 'mbf' | 'text' | 'pttacg' | 'tatham' | 'link';
}

export interface OpenedPosition {
  readonly kind: 'position';
  readonly format: 'text' | 'mine' | 'link';
  readonly position: Position;
  /** Only if the file gives every mine away. */
  readonly layout?: Layout;
}

/** What a file turned out to hold. */
export type Opened = OpenedReplay | OpenedBoard | OpenedPosition;

type Causes = Messages['refusals'];

/** Why a file cannot be read or written. The causes are public: an error gives one in its details. */
export function refusal<Cause extends keyof Causes>(
  cause: Cause,
  ...[values]: Causes[Cause] extends (values: infer Values) => string ? [Values] : []
): SurefootError<'bad-file'> {
  const texts = LANGUAGES.map((language) => {
    const message: Causes[keyof Causes] = refusals[language][cause];
    return [language, typeof message === 'string' ? message : message(values as never)];
  });
  return new SurefootError('bad-file', {
    cause,
    ...(Object.fromEntries(texts) as Record<Language, string>),
  });
}

/** Gives bad input's error in place of throwing it. */
export function attempt<Value>(read: () => Value): Value | SurefootError {
  try {
    return read();
  } catch (error) {
    if (error instanceof SurefootError) return error;
    throw error;
  }
}

export function hasCause(error: unknown, ...causes: (keyof Causes)[]): boolean {
  const details = error instanceof SurefootError ? (error as SurefootError).details : {};
  return 'cause' in details && causes.some((cause) => cause === details.cause);
}

export function lacksMineCount(error: unknown): boolean {
  return (
    error instanceof SurefootError &&
    error.code === 'no-header' &&
    'width' in (error as SurefootError).details
  );
}
