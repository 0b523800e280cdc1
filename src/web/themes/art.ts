import { Tile } from '../../engine/position.ts';

/** What a cell can look like: any tile, or one of these. */
export const Sprite = {
  Pressed: Tile.WrongFlag + 1,
  PressedQuestion: Tile.WrongFlag + 2,
  /** The covered cell that a known board is begun with. */
  Start: Tile.WrongFlag + 3,
} as const;

export const SPRITE_COUNT = Sprite.Start + 1;

export type Face = 'smile' | 'pressed' | 'gape' | 'dead' | 'cool';

/** Sizes in the units of the Windows game, where a cell is 16. */
export const CELL_UNITS = 16;
export const FACE_UNITS = 26;
export const DIGIT_UNITS = { width: 13, height: 23 };

/** Draws at the origin, at `scale` device pixels to the unit. */
export type Draw<Item> = (context: CanvasRenderingContext2D, scale: number, item: Item) => void;

/** A theme's pictures. */
export interface Art {
  readonly sprite: Draw<number>;
  readonly face: Draw<Face>;
  /** A digit, a minus or a space. */
  readonly digit: Draw<string>;
  /** Stands for the sprite when a cell is too small for a picture. */
  readonly overviewColour: (sprite: number) => string;
}
