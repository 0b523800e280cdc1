import type { Layout } from '../engine/layout.ts';
import type { Position } from '../engine/position.ts';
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
