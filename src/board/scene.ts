import { indexAt, NO_CELL } from '../engine/grid.ts';
import { canBeOpened, nextMark, Tile } from '../engine/position.ts';
import { Sprite } from './art/art.ts';
import type { BoardConfig } from './config.ts';

/** What the board should show now. */
export interface Scene {
  readonly tileAt: (index: number) => number;
  readonly spriteAt: (index: number) => number;
  /** The covered cell that is marked as the one to begin with, if there is one. */
  readonly start: number;
  /** The cells are hidden from a player whose clock is stopped. */
  readonly hidden: boolean;
  /** A cell is being held down. */
  readonly pressing: boolean;
}

/** What lifting the finger that is on a cell would do. */
export interface Preview {
  readonly index: number;
  readonly wish: 'open' | 'mark';
}

export function sceneOf({ shown, paused }: BoardConfig, preview: Preview | undefined): Scene {
  const { position, status, marks } = shown;
  const { tiles } = position;
  const hidden = !!paused && status === 'playing';
  const marked = preview?.wish === 'mark' ? preview.index : NO_CELL;
  const touched = preview?.wish === 'open' && canBeOpened(tiles[preview.index]);
  const pressed = hidden ? undefined : (shown.pressed ?? (touched ? [preview.index] : undefined));
  const tileAt = (index: number): number => {
    if (hidden) return Tile.Covered;
    return index === marked ? nextMark(tiles[index], marks) : tiles[index];
  };
  const invited = status === 'ready' && shown.start ? indexAt(position, shown.start) : NO_CELL;
  const start = invited !== NO_CELL && tileAt(invited) === Tile.Covered ? invited : NO_CELL;
  const spriteAt = (index: number): number => {
    const tile = tileAt(index);
    if (pressed?.includes(index)) {
      return tile === Tile.Question ? Sprite.PressedQuestion : Sprite.Pressed;
    }
    return index === start ? Sprite.Start : tile;
  };
  return { tileAt, spriteAt, start, hidden, pressing: pressed !== undefined };
}
