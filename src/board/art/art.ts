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

/** All the pieces of one kind that a theme draws, and the size of each in units. */
export interface Pieces<Item> {
  readonly items: readonly Item[];
  readonly width: number;
  readonly height: number;
}

export const SPRITES: Pieces<number> = {
  items: Array.from({ length: SPRITE_COUNT }, (_, sprite) => sprite),
  width: CELL_UNITS,
  height: CELL_UNITS,
};

export const FACES: Pieces<Face> = {
  items: ['smile', 'pressed', 'gape', 'dead', 'cool'],
  width: FACE_UNITS,
  height: FACE_UNITS,
};

export const DIGITS: Pieces<string> = { items: '0123456789- '.split(''), width: 13, height: 23 };

/** Draws at the origin, at `scale` device pixels to the unit. */
export type Draw<Item> = (context: CanvasRenderingContext2D, scale: number, item: Item) => void;

/** A theme's pictures. */
export interface Art {
  readonly sprite: Draw<number>;
  readonly face: Draw<Face>;
  readonly digit: Draw<string>;
  /** Stands for the sprite when a cell is too small for a picture. */
  readonly overviewColour: (sprite: number) => string;
}
