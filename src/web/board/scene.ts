import { computed, signal } from '@preact/signals-core';
import { indexAt, NO_CELL } from '../../engine/grid.ts';
import { canBeOpened, Tile } from '../../engine/position.ts';
import { covered } from '../session/commands.ts';
import { watchGame } from '../session/current.ts';
import { Sprite } from '../themes/art.ts';

/** The cell that a finger is resting on. */
export const touched = signal(NO_CELL);

/** What the board should show now. */
export interface Scene {
  readonly tileAt: (index: number) => number;
  readonly spriteAt: (index: number) => number;
  /** A cell is being held down. */
  readonly pressing: boolean;
}

export const scene = computed((): Scene => {
  const game = watchGame();
  const { tiles } = game.position;
  if (covered.value) return { tileAt: hidden, spriteAt: hidden, pressing: false };
  const underFinger = !game.isOver && canBeOpened(tiles[touched.value]);
  const pressed = game.pressed ?? (underFinger ? [touched.value] : undefined);
  const start =
    game.status === 'ready' && game.start ? indexAt(game.position, game.start) : NO_CELL;
  return {
    tileAt: (index) => tiles[index],
    spriteAt(index) {
      const tile = tiles[index];
      if (pressed?.includes(index)) {
        return tile === Tile.Question ? Sprite.PressedQuestion : Sprite.Pressed;
      }
      return index === start && tile === Tile.Covered ? Sprite.Start : tile;
    },
    pressing: pressed !== undefined,
  };
});

function hidden(): number {
  return Tile.Covered;
}
