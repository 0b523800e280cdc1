import { expect, test } from 'vitest';
import { analyse, Game, review, Tile } from '../../src/index.ts';

test('past its budget for whole boards, a review still agrees with the exact chances', () => {
  const side = 90;
  const game = new Game({ level: { width: side, height: side, mines: 1900 }, seed: 'large' });
  const exact = [];
  for (let index = 0; !game.isOver; index++) {
    if (game.position.tiles[index] !== Tile.Covered || game.layout?.isMine[index]) continue;
    const { mineChance } = analyse(game.position);
    const hadSafeCell = mineChance.some(
      (chance, at) => chance === 0 && game.position.tiles[at] === Tile.Covered,
    );
    const guess = hadSafeCell ? 'needless-guess' : 'forced-guess';
    exact.push({ chance: mineChance[index], judgement: mineChance[index] === 0 ? 'safe' : guess });
    game.apply({ kind: 'open', x: index % side, y: Math.floor(index / side), time: index });
  }
  const moves = review(game)
    .moves.map((move, at) => ({ move, truth: exact[at] }))
    .slice(1);
  const errors = moves.map(({ move, truth }) => Math.abs(move.mineChance - truth.chance));
  expect(errors.filter((error) => error > 1e-9).length).toBeGreaterThan(50);
  expect(Math.max(...errors)).toBeLessThan(0.05);
  expect(moves.filter(({ move, truth }) => move.judgement !== truth.judgement)).toEqual([]);
});
