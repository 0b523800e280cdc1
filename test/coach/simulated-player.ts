// A player with a mouse, who is quick and tidy but for one planted weakness. It shares no code with
// the coach: it finds its moves, and names their patterns, by looking at the board itself.

import { seededRandom } from '../../src/dealer/random.ts';
import { cellAt, indexAt, neighbours } from '../../src/engine/grid.ts';
import { NAMED_LEVELS } from '../../src/engine/level.ts';
import { isOpen, Tile } from '../../src/engine/position.ts';
import { Game } from '../../src/play/game.ts';

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/**
 * `weakness` has milliseconds more for a pattern's name, `flag`, `guess` or `plain`; the chance a
 * move of a `pause`, `waste`, `hop`, `gamble` or `idleFlag`; or a factor for `pointer` or `detour`.
 */
export function simulate(
  seed,
  weakness = {},
  { level = NAMED_LEVELS.expert, flags = false, path = true } = {},
) {
  const whole = seededRandom(`player ${seed}`);
  const chance = (share = 0) => whole(10_000) < 10_000 * share;
  const skewed = (ms) => ms * Math.exp((whole(100) + whole(100) + whole(100) - 150) / 170);
  const game = new Game({ level, rule: 'opening', seed: `${seed}`, leftChords: false });
  const { position } = game;
  const { tiles } = position;
  const [mines, safe] = [new Set<number>(), new Set<number>()];
  let [time, at] = [0, { x: level.width / 2, y: level.height / 2 }];

  const middleOf = (index) => ({
    x: (index % level.width) + 0.5,
    y: Math.floor(index / level.width) + 0.5,
  });
  const away = (index) => Math.hypot(middleOf(index).x - at.x, middleOf(index).y - at.y);
  const nearest = (cells) => cells.reduce((a, b) => (away(b) < away(a) ? b : a));
  const unknownOf = (index) =>
    neighbours(level, index).filter(
      (cell) => !isOpen(tiles[cell]) && !mines.has(cell) && !safe.has(cell),
    );
  const minesOf = (index) => neighbours(level, index).filter((cell) => mines.has(cell));
  const needOf = (index) => tiles[index] - minesOf(index).length;
  const clues = () =>
    [...tiles.keys()].filter(
      (index) => tiles[index] > 0 && isOpen(tiles[index]) && unknownOf(index).length > 0,
    );

  function click(index, button, thinkMs) {
    const [from, to, bend] = [at, middleOf(index), weakness.detour ?? 0];
    const travelMs = skewed((weakness.pointer ?? 1) * (1 + bend) * 90 * Math.log2(1 + away(index)));
    time += thinkMs;
    for (let step = 1; step <= (path ? 6 : 0); step++) {
      const [share, aside] = [step / 6, bend * Math.sin((Math.PI * step) / 6)];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const point = { x: from.x + share * dx - aside * dy, y: from.y + share * dy + aside * dx };
      game.apply({ kind: 'move', ...point, time: Math.round(time + share * travelMs) });
    }
    [time, at] = [Math.round(time + travelMs), to];
    for (const kind of [`${button}-down`, `${button}-up`]) game.apply({ kind, ...to, time });
  }
  const flag = (index) => click(index, 'right', skewed(130 + (weakness.flag ?? 0)));

  function open(index, extraMs = 0) {
    const thinkMs =
      skewed(130 + (weakness.plain ?? 0)) + extraMs + (chance(weakness.pause) ? skewed(2000) : 0);
    const covered = (clue) =>
      neighbours(level, clue).filter((cell) => tiles[cell] === Tile.Covered);
    const chord = neighbours(level, index).find(
      (clue) =>
        flags &&
        !extraMs &&
        isOpen(tiles[clue]) &&
        needOf(clue) === 0 &&
        covered(clue).filter((cell) => safe.has(cell)).length > 1,
    );
    if (chord !== undefined)
      for (const mine of minesOf(chord)) if (tiles[mine] !== Tile.Flag) flag(mine);
    click(chord ?? index, chord === undefined ? 'left' : 'middle', thinkMs);
    if (chance(weakness.waste)) click(index, 'left', skewed(150));
    const unflagged = [...mines].filter((mine) => tiles[mine] === Tile.Covered);
    if (unflagged.length > 0 && chance(weakness.idleFlag)) flag(nearest(unflagged));
  }

  function readPlain() {
    for (let known = -1; known < mines.size + safe.size; ) {
      known = mines.size + safe.size;
      for (const clue of clues()) {
        const [need, unknown] = [needOf(clue), unknownOf(clue)];
        if (need === 0 || need === unknown.length)
          for (const cell of unknown) (need ? mines : safe).add(cell);
      }
    }
  }

  /** Two numbers side by side that show a safe cell or a mine, and what a player would call them. */
  function readPattern() {
    for (const lesser of clues().sort((a, b) => away(a) - away(b))) {
      const { x, y } = cellAt(level, lesser);
      for (const [dx, dy] of STEPS) {
        const row = [0, 1, 2, 3].map((step) =>
          indexAt(level, { x: x + step * dx, y: y + step * dy }),
        );
        if (row[1] < 0 || !isOpen(tiles[row[1]])) continue;
        const [few, many] = [unknownOf(lesser), unknownOf(row[1])];
        const [own, spare] = [
          many.filter((cell) => !few.includes(cell)),
          few.filter((cell) => !many.includes(cell)),
        ];
        if (needOf(row[1]) - needOf(lesser) !== own.length || own.length + spare.length === 0)
          continue;
        if (own.length === many.length) continue;
        const needs = row
          .map((cell) => (cell >= 0 && isOpen(tiles[cell]) ? needOf(cell) : '#'))
          .join('-');
        for (const cell of own) mines.add(cell);
        for (const cell of spare) safe.add(cell);
        return ['1-2-2-1', '1-2-1', '1-2', '1-1'].find((name) => needs.startsWith(name)) ?? 'pair';
      }
    }
    return undefined;
  }

  const isSafe = (index) => tiles[index] === Tile.Covered && !game.layout.isMine[index];
  click(indexAt(level, at), 'left', 0);
  let owedMs = 0;
  while (!game.isOver) {
    readPlain();
    const waiting = [...safe].filter((cell) => tiles[cell] === Tile.Covered);
    const pattern = waiting.length === 0 && readPattern();
    if (pattern) owedMs += skewed(weakness[pattern] ?? 0);
    else if (waiting.length > 0 && !chance(weakness.gamble)) {
      open(chance(weakness.hop) ? waiting[whole(waiting.length)] : nearest(waiting), owedMs);
      owedMs = 0;
    } else {
      // Its guesses are lucky, as those in a collection of wins are.
      const lucky = [...tiles.keys()].filter((cell) => isSafe(cell) && !safe.has(cell));
      click(
        nearest(lucky.length > 0 ? lucky : waiting),
        'left',
        skewed(130 + (weakness.guess ?? 0)) + owedMs,
      );
      owedMs = 0;
    }
  }
  return game.recording;
}
