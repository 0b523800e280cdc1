// Each number in a hint's sentence is checked against the position, and the cells that it names.

import { expect, test } from 'vitest';
import { cellAt, cellName, indexAt, neighbours, parseCell } from '../../src/engine/grid.ts';
import { isOpen, Tile } from '../../src/engine/position.ts';
import { Game, hint } from '../../src/index.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const LIST = String.raw`[A-Z]+\d+(?:(?:, | and | or |、)[A-Z]+\d+)*`;
const FILLERS = {
  CLUE: String.raw`(?:[Tt]he \d at [A-Z]+\d+|[A-Z]+\d+ 的 \d)`,
  LIST: `(${LIST})`,
  N: String.raw`(\d+|${NUMBERS.join('|')})`,
};

/** What a sentence's numbers and lists must be, by what it says. `at` is its clue as it then stands. */
const CLAIMS = Object.entries({
  'CLUE (?:touches only N covered cells?, so |周围只有 N 个未翻开的格子，所以 )LIST': (
    [n, cells],
    at,
  ) => [
    [n, n, cells],
    [at.number, at.covered.length, at.covered],
  ],
  'CLUE (?:has only LIST left for its|只剩 LIST 可以放它的)(?: N)?': ([cells, n = 1], at) => [
    [n, cells.length, cells],
    [at.number, at.number, at.room],
  ],
  'CLUE (?:already has (?:its mine|both its mines|all its mines), at LIST, so|旁边已有 LIST 这 \\d 颗雷，不会再有了，所以) LIST':
    ([mines, safe], at) => [
      [mines.length, mines, safe],
      [at.number, at.mines, at.unknown],
    ],
  'CLUE has (?:(?:a mine|mines) at [^,]*(?:, [A-Z][^,]*)*, and needs )?N (?:more )?mines? (?:in|among) LIST\\.$':
    ([n, cells], at) => [
      [n, cells],
      [at.need, at.unknown],
    ],
  'CLUE (?:旁边已有 [^，]*，)?在 LIST 中(?:有|还差) N 颗雷': ([cells, n], at) => [
    [n, cells],
    [at.need, at.unknown],
  ],
  'allows only N (?:more )?mines?|(?:只允许 [^中]*中|只能再)有 N 颗雷': ([n], at) => [n, at.need],
  '(?:Even if LIST [^,]*, CLUE has at least|就算 LIST [^，]*，CLUE 在 [^中]*中也至少有) N': (
    [own, n],
    at,
  ) => [own.length + n, at.need],
  'CLUE (?:must have its other (?:N )?mines? in what is left, so|还差的 N 颗雷只能在剩下的格子里，所以) LIST':
    (found) => [found.at(-1).length, found.length > 1 ? found[0] : 1],
  'CLUE (?:touches N mines?, which is too many: |周围就有了 N 颗雷（)LIST': ([n, cells], at) => [
    [n, cells, n > at.number],
    [cells.length, at.mines, true],
  ],
  'CLUE (?:has only LIST left, too few for|只剩 LIST，放不下) N': ([cells, n], at) => [
    [n, cells, cells.length < n],
    [at.number, at.room, true],
  ],
  '(?:that finds|能找出) N': ([n], _, { part }) => [n, part.cells.length],
  '(?:total, and|整个雷区还剩) N': ([n], _, { minesLeft }) => [n, minesLeft],
  '= N (?:mines|颗雷)': ([n], _, { needed }) => [n, needed],
  '(?:That makes|这就需要|剩下的) N (?:mines?|颗雷)': ([n], _, { needed }) => [n, needed],
  '(?:That leaves|这样还剩) N (?:mines?|颗雷)': ([n], _, { needed, minesLeft }) => [
    n,
    minesLeft - needed,
  ],
  '(?:for the|别处正好只有|别处只有|room for only|可是只剩(?= \\d+ 格)) N (?:cell|mine|格)': (
    [n],
    _,
    { part },
  ) => [n, part.cells.length],
}).map(([pattern, claim]) => [
  new RegExp(pattern.replace(/CLUE|LIST|\bN\b/g, (key) => FILLERS[key])),
  claim,
]);

/** Goes through a hint as a reader would, pencilling in what each sentence concludes. */
function check(position, steps, known, tally) {
  const name = (index) => cellName(cellAt(position, index));
  let pencilled = known.map((index) => ({ index, isMine: true, depth: 0 }));
  for (const part of steps.flatMap(({ parts }) => parts)) {
    pencilled = pencilled.filter(({ depth }) => depth <= part.depth);
    const marks = new Map(pencilled.map(({ index, isMine }) => [index, isMine]));
    const clues = part.clues.map((cell) => {
      const number = position.tiles[indexAt(position, cell)];
      const covered = neighbours(position, indexAt(position, cell)).filter(
        (index) => !isOpen(position.tiles[index]),
      );
      const where = (...values) =>
        covered
          .filter((index) => values.includes(marks.get(index)))
          .map(name)
          .toSorted();
      const mines = where(true);
      return {
        number,
        mines,
        need: number - mines.length,
        unknown: where(undefined),
        room: where(true, undefined),
        covered: where(true, false, undefined),
      };
    });
    const minesLeft = position.mines - [...marks.values()].filter(Boolean).length;
    const needed = clues.reduce((sum, { need }) => sum + need, 0);
    for (const [, number, at, zhAt, zhNumber] of part.text.matchAll(
      /he (\d) at (\w+)|([A-Z]+\d+) 的 (\d)/g,
    )) {
      expect(position.tiles[indexAt(position, parseCell(at ?? zhAt, position))]).toBe(
        Number(number ?? zhNumber),
      );
    }
    const claims = CLAIMS.filter(([pattern]) => pattern.test(part.text));
    for (const [pattern, claim] of claims) {
      const found = pattern
        .exec(part.text)
        .slice(1)
        .filter(Boolean)
        .map((text) =>
          /[A-Z]/.test(text)
            ? text.match(/[A-Z]+\d+/g).toSorted()
            : /\d/.test(text)
              ? Number(text)
              : NUMBERS.indexOf(text),
        );
      const [said, truth] = claim(found, clues[0], { part, minesLeft, needed });
      if (JSON.stringify(said) !== JSON.stringify(truth))
        expect(said, steps.map(({ text }) => text).join('\n') + `\n> ${part.text}`).toEqual(truth);
      tally.add(pattern);
    }
    // A sentence that counts something must be one that is checked.
    const counts =
      /\b(one|two|three|four|five|six|seven|eight|\d+) (more )?(mine|covered|cell)|\d+ [颗个]/.test(
        part.text,
      );
    if (counts && !/pattern|定式/.test(part.text) && claims.length === 0)
      expect.unreachable(part.text);
    if (!part.are) continue;
    pencilled.push(
      ...part.cells.map((cell) => ({
        index: indexAt(position, cell),
        isMine: part.are === 'mines',
        depth: part.depth,
      })),
    );
  }
}

test.each([
  ['en', false],
  ['en', true],
  ['zh', false],
  ['zh', true],
])('3,000 hints in %s add up, with flags: %s', (language, usesFlags) => {
  const tally = new Set();
  let hints = 0;
  for (let seed = 0; hints < 3000; seed++) {
    const game = new Game({ level: seed % 20 ? '8x8/15' : 'expert', rule: 'fair', seed });
    while (!game.isOver) {
      const { position } = game;
      const { cell, steps } = hint(position, { language, rule: 'fair' });
      const flags = [...position.tiles.keys()].filter(
        (index) => position.tiles[index] === Tile.Flag,
      );
      check(position, steps, flags, tally);
      hints += Number(steps.length > 0);
      const mines = usesFlags
        ? steps.flatMap(({ are, cells }) => (are === 'mines' ? cells : []))
        : [];
      for (const mine of mines) game.apply({ kind: 'mark', ...mine, time: 0 });
      game.apply({ kind: 'open', ...cell, time: 0 });
    }
  }
  expect(tally.size).toBeGreaterThan(10);
});
