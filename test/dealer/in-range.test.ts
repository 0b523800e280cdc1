import { expect, test } from 'vitest';
import { bbbv } from '../../src/engine/bbbv.ts';
import { RULES } from '../../src/engine/rule.ts';
import { Game } from '../../src/play/game.ts';
import { RefereedGame } from '../../src/play/referee.ts';

test.each(RULES)(
  'under %s, a board is dealt in its range, and replays without the dealer',
  (rule) => {
    for (const seed of ['a', 'b', 'c']) {
      const game = new RefereedGame({ rule, seed, bbbv: { least: 24, most: 25 } });
      game.apply({ kind: 'open', x: 4, y: 4, time: 0 });
      expect([24, 25]).toContain(bbbv(game.layout));
      expect(new Game(game.setup, game.log).position).toEqual(game.position);
    }
  },
);
