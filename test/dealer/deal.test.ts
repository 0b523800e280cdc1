import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deal } from '../../src/dealer/deal.ts';
import { parseCell } from '../../src/engine/grid.ts';
import { parseLevel } from '../../src/engine/level.ts';
import { layoutRows } from '../../src/formats/layout-text.ts';
import { refusal } from '../support/games.ts';

function dealt(levelText, rule, seed, cell) {
  const level = parseLevel(levelText);
  return layoutRows(deal({ level, rule, seed, start: parseCell(cell, level) }).layout).join('/');
}

const requests = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 }))
  .chain(([width, height]) =>
    fc.record({
      level: fc.nat(width * height - 1).map((mines) => ({ width, height, mines })),
      start: fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) }),
      rule: fc.constantFrom('safe', 'opening'),
      seed: fc.string({ unit: 'binary' }),
    }),
  );

test('at any density, a deal has its mines and keeps its promise or says that it cannot', () => {
  fc.assert(
    fc.property(requests, (request) => {
      const { level, start, rule } = request;
      const { layout, noRoomForOpening } = deal(request);
      const rows = layoutRows(layout);
      const nearStart = rows
        .slice(Math.max(0, start.y - 1), start.y + 2)
        .map((row) => row.slice(Math.max(0, start.x - 1), start.x + 2))
        .join('');
      const hasRoom = level.mines + nearStart.length <= level.width * level.height;
      expect(rows.join('').replaceAll('.', '')).toHaveLength(level.mines);
      expect(rows[start.y][start.x]).toBe('.');
      expect(noRoomForOpening).toBe(rule === 'opening' && !hasRoom);
      if (rule === 'opening' && hasRoom) expect(nearStart).not.toContain('*');
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the fullest of the largest boards is dealt', () => {
  const level = parseLevel('1000x1000/999991');
  const { layout } = deal({ level, seed: 'full', start: { x: 500, y: 500 } });
  expect(layout.isMine.filter((mine) => !mine)).toHaveLength(9);
});

test('a start off the board or an unknown rule is refused', () => {
  const request = { level: parseLevel('beginner'), seed: '', start: { x: 0, y: 0 } };
  expect(refusal(() => deal({ ...request, start: { x: 9, y: 0 } })).code).toBe('cell-off-board');
  expect(refusal(() => deal({ ...request, start: { x: 0.5, y: 0 } })).code).toBe('bad-cell');
  expect(refusal(() => deal({ ...request, rule: 'kind' })).code).toBe('bad-rule');
});

// Players keep and share seeds. If one of these fails, mend the dealer: never change the values.
describe('a seed gives the same board in every release', () => {
  test.each([
    ['6x4/6', 'safe', 'abc', 'A1', '..*.../***.../.....*/.*....'],
    ['6x4/6', 'opening', 'abc', 'A1', '.....*/..**.*/*..*../......'],
    ['6x4/6', 'opening', '', 'D3', '..***./**..../.....*/......'],
    ['6x4/6', 'opening', '扫雷💣', 'F4', '*...*./.**.../*...../..*...'],
    ['4x3/8', 'opening', 'no room', 'B2', '****/..**/*..*'],
  ])('%s, %s, %j, from %s', (level, rule, seed, cell, rows) => {
    expect(dealt(level, rule, seed, cell)).toBe(rows);
  });

  test.each([
    ['expert', 'e172046a8f4f7ced'],
    ['400x300/20000', 'b09fef5d52f2bb42'],
  ])('%s, by its hash', (level, start) => {
    const hash = createHash('sha256')
      .update(dealt(level, 'opening', '1', 'C3'))
      .digest('hex');
    expect(hash.slice(0, 16)).toBe(start);
  });
});
