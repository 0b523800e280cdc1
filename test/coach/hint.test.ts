import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  analyse,
  cellName,
  explain,
  Game,
  hint,
  parseLevel,
  parsePosition,
} from '../../dist/node/index.js';
import { faultsOf } from './checker.ts';

const position = (mines, rows) => {
  const lines = rows.split('/');
  return parsePosition(`${lines[0].length}x${lines.length}/${mines}\n${lines.join('\n')}`);
};

test('the checker catches a step that does not follow, and a clue that is not needed', () => {
  const shown = position(2, '###10/12110/00000');
  const step = { cells: [{ x: 2, y: 0 }], are: 'mines', usesMineCount: false, text: 'x' };
  expect(faultsOf(shown, [{ ...step, clues: [{ x: 3, y: 0 }] }])).toEqual([]);
  expect(faultsOf(shown, [{ ...step, clues: [{ x: 1, y: 1 }] }])).toEqual(['does not follow: x']);
  expect(
    faultsOf(shown, [
      {
        ...step,
        clues: [
          { x: 3, y: 0 },
          { x: 1, y: 1 },
        ],
      },
    ]),
  ).toEqual(['needless clue: x']);
});

test('a chain of single clues is told in both languages', () => {
  const shown = position(2, '###10/12110/00000');
  const texts = (language) =>
    hint(shown, { language, near: { x: 2, y: 0 } }).steps.map(({ text }) => text);
  expect(texts('en')).toEqual([
    'The 1 at D1 touches only one covered cell, so C1 is a mine.',
    'The 1 at C2 already has its mine, at C1, so B1 is safe.',
  ]);
  expect(texts('zh')).toEqual([
    'D1 的 1 周围只有 1 个未翻开的格子，所以 C1 是雷。',
    'C2 的 1 旁边已有 C1 这 1 颗雷，不会再有了，所以 B1 是安全的。',
  ]);
});

test('two clues are told with every link of the argument, and the pattern with its rule', () => {
  const [{ parts }] = hint(position(2, '#####/11211')).steps;
  expect(parts.map(({ text }) => text)).toMatchInlineSnapshot(`
    [
      "The 2 at C2 has two mines among B1, C1 and D1.",
      "Even if D1 is a mine, the 2 at C2 has at least one mine in B1 or C1.",
      "The 1 at B2 touches those cells too. With that mine, the 1 has all its mines.",
      "The 1 at B2 can touch no other mine, so A1 is safe.",
      "This is the 1-2-1 pattern: along a straight wall, the mines are straight in front of the 1s, and these numbers’ other covered cells are safe.",
    ]
  `);
});

test('a wrong flag is pointed out first, a right one is proved only on request, and an unproved one is not used', () => {
  expect(hint(position(2, '#F#10/12110/00000'))).toMatchObject({
    kind: 'wrong-flag',
    cell: { x: 1, y: 0 },
  });
  const flagged = position(2, '##F10/12110/00000');
  expect(hint(flagged).steps.map(({ are }) => are)).toEqual(['safe']);
  expect(explain(flagged, { x: 2, y: 0 })).toMatchObject([
    { are: 'mines', cells: [{ x: 2, y: 0 }] },
  ]);
  const unproved = position(2, '#1F1####');
  expect(hint(unproved).kind).toBe('guess');
  expect(explain(unproved, { x: 2, y: 0 })).toBeUndefined();
});

test.each([
  ['1-1', false, 3, '01###/01###/01###'],
  ['1-1', true, 3, '###10/##210/##100'],
  ['1-2', false, 3, '#####/#2211/#1000'],
  ['1-2', true, 5, '######/#3222#/#2001#'],
  ['1-2-1', false, 3, '#####/12121/00000'],
  ['1-2-1', true, 4, '#####/##321/##200'],
  ['1-2-2-1', false, 5, '######/12213#/00002#'],
  ['1-2-2-1', true, 4, '#####/1223#/0002#'],
])('the pattern %s is named (reduced: %s)', (name, reduced, mines, rows) => {
  const shown = position(mines, rows);
  const { pattern, parts } = hint(shown).steps.at(-1);
  expect(pattern).toMatchObject({ name, reduced });
  const numbers = parts.at(-1).clues.map(({ x, y }) => shown.tiles[y * shown.width + x]);
  expect(numbers.join('-') !== name).toBe(reduced);
});

test('of equally simple proofs, the one near the player is given', () => {
  const shown = position(2, '#1F11F1#');
  expect([0, 1].map((side) => cellName(hint(shown, { near: { x: 7 * side, y: 0 } }).cell))).toEqual(
    ['A1', 'H1'],
  );
});

test('with nothing safe it gives the best guess and its chance', () => {
  const { kind, mineChance, text, steps } = hint(position(2, '#1#1####'));
  expect({ kind, mineChance, steps }).toEqual({ kind: 'guess', mineChance: 0.25, steps: [] });
  expect(text).toMatch(/^Nothing is safe.*25%/);
});

test('an unstarted board gets a first click, and a finished one nothing', () => {
  expect(hint(position(1, '###/###'))).toMatchObject({ kind: 'guess', cell: { x: 0, y: 0 } });
  expect(hint(position(0, '###/###')).kind).toBe('guess');
  for (const rows of ['1F', '1#', '#X']) expect(hint(position(1, rows)).kind).toBe('none');
});

test('on dense boards with scattered clues, every certain cell has a proof that holds', () => {
  let supposed = 0;
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.nat(35), { minLength: 5, maxLength: 14 }), (seed, cells) => {
      const game = new Game({ level: parseLevel('6x6/11'), rule: 'safe', seed: `${seed}` });
      for (const index of cells) {
        if (!game.layout?.isMine[index])
          game.apply({ kind: 'open', x: index % 6, y: Math.floor(index / 6), time: 0 });
      }
      const { mineChance } = analyse(game.position);
      const covered = [...mineChance.keys()].filter((index) => game.position.tiles[index] === 9);
      expect(hint(game.position).kind === 'safe').toBe(
        covered.some((index) => mineChance[index] === 0),
      );
      for (const index of covered.filter((each) => mineChance[each] % 1 === 0)) {
        const steps = explain(game.position, { x: index % 6, y: Math.floor(index / 6) });
        expect(faultsOf(game.position, steps)).toEqual([]);
        expect(steps.at(-1).are).toBe(mineChance[index] ? 'mines' : 'safe');
        supposed += Number(steps.some(({ text }) => text.startsWith('Suppose')));
      }
    }),
    { seed: 7, numRuns: 150 },
  );
  expect(supposed).toBeGreaterThan(20);
});
