import { computed, signal } from '@preact/signals-core';
import { Sprite } from '../../board/art/art.ts';
import { indexAt, NO_CELL } from '../../engine/grid.ts';
import { canBeOpened, Tile } from '../../engine/position.ts';
import { covered } from '../game/commands.ts';
import { watchGame } from '../game/current.ts';

/** The cell that a finger is resting on. */
export const touched = signal(NO_CELL);

/** What the board should show now. */
export interface Scene {
  readonly tileAt: (index: number) => number;
  readonly spriteAt: (index: number) => number;
  /** The covered cell that is marked as the one to begin with, if there is one. */
  readonly start: number;
  /** A cell is being held down. */
  readonly pressing: boolean;
}

export const scene = computed((): Scene => {
  const game = watchGame();
  const { tiles } = game.position;
  if (covered.value) return { tileAt: hidden, spriteAt: hidden, start: NO_CELL, pressing: false };
  const underFinger = !game.isOver && canBeOpened(tiles[touched.value]);
  const pressed = game.pressed ?? (underFinger ? [touched.value] : undefined);
  const marked =
    game.status === 'ready' && game.start ? indexAt(game.position, game.start) : NO_CELL;
  const start = tiles[marked] === Tile.Covered ? marked : NO_CELL;
  return {
    tileAt: (index) => tiles[index],
    spriteAt(index) {
      const tile = tiles[index];
      if (pressed?.includes(index)) {
        return tile === Tile.Question ? Sprite.PressedQuestion : Sprite.Pressed;
      }
      return index === start ? Sprite.Start : tile;
    },
    start,
    pressing: pressed !== undefined,
  };
});

function hidden(): number {
  return Tile.Covered;
}
