import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readScreenshot } from '../../dist/node/index.js';
import { renderDecoy } from '../../scripts/vision/decoy.mjs';
import { FONTS } from '../../scripts/vision/lettering.mjs';
import { score } from '../../scripts/vision/score.mjs';
import { renderScreenshot } from '../../scripts/vision/screenshot.mjs';
import { positionRows } from '../../src/formats/position-text.ts';
import { BEGINNER, blankPicture, CELL, drawBoard, MARGIN, pixelsOf } from '../support/pictures.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const SLOW = { timeout: 120_000 };
const samples = hasShared
  ? JSON.parse(readFileSync(sharedPath('screenshots', 'index.json'), 'utf8'))
  : [];
const imageOf = (file) => sharp(sharedPath('screenshots', file));

describe.skipIf(!hasShared)('screenshots of other programs', SLOW, () => {
  test.each(samples.filter(({ rows }) => rows))('$file is read exactly', async (sample) => {
    const { verdict, reading } = score(await pixelsOf(imageOf(sample.file)), sample.rows);
    expect(verdict).toBe('exact');
    expect([null, sample.mines ?? reading.mines]).toContain(reading.mines);
    expect(reading.status === 'lost').toBe(/[X*!]/.test(sample.rows.join('')));
  });

  test.each(samples.filter(({ rows }) => !rows))('$file has no board', async ({ file }) => {
    expect(score(await pixelsOf(imageOf(file))).verdict).toBe('missed');
  });

  test.each([
    ['gnome-01.png', 0.15],
    ['win7-02.png', 0.6],
    ['classic-web-03.png', 0.6],
    ['google-04.png', 0],
  ])('%s, cut %d of a cell into a row, may go on there', async (name, part) => {
    const { grid, rows } = samples.find(({ file }) => file === name);
    const { width } = await imageOf(name).metadata();
    const height = Math.round(grid.y + (rows.length - 2 + part) * grid.cellHeight);
    const pixels = await pixelsOf(imageOf(name).extract({ left: 0, top: 0, width, height }));
    expect(score(pixels, rows.slice(0, -2))).toMatchObject({
      verdict: 'exact',
      reading: { cut: expect.arrayContaining(['bottom']), mines: null },
    });
  });

  test.each(['antimine-03.png', 'classic-arbiter-01.png', 'tatham-04.png'])(
    '%s, half under a toolbar, may go on there',
    async (name) => {
      const { grid } = samples.find(({ file }) => file === name);
      const { width } = await imageOf(name).metadata();
      const shown = { left: 0, top: 0, width, height: Math.round(grid.y + 7 * grid.cellHeight) };
      const image = imageOf(name).extract(shown).extend({ bottom: 60, background: '#222' });
      expect(readScreenshot(await pixelsOf(image)).cut).toContain('bottom');
    },
  );
});

test('most made-up programs are read exactly, and few wrongly without a doubt', SLOW, async () => {
  const verdicts = [];
  for (let seed = 0; seed < 25; seed++) {
    const { pixels, rows } = await renderScreenshot(`test ${seed}`, { fonts: FONTS.drawn });
    verdicts.push(score(pixels, rows).verdict);
  }
  expect(verdicts.filter((verdict) => verdict === 'exact').length).toBeGreaterThanOrEqual(20);
  expect(verdicts.filter((verdict) => verdict === 'wrong').length).toBeLessThanOrEqual(1);
});

test('other grids of digits are no boards', SLOW, async () => {
  for (let seed = 0; seed < 8; seed++) {
    const { kind, pixels } = await renderDecoy(`test ${seed}`, { fonts: FONTS.drawn });
    expect([kind, score(pixels).verdict]).toEqual([kind, 'missed']);
  }
});

test('a grid that is marked roughly snaps to the cells', async () => {
  const box = { x: MARGIN - 7, y: MARGIN + 6, width: 9 * CELL + 4, height: 9 * CELL - 2 };
  const reading = readScreenshot(await pixelsOf(drawBoard(BEGINNER)), { width: 9, height: 9, box });
  expect(positionRows(reading)).toEqual(BEGINNER);
  expect(Math.hypot(reading.box.x - MARGIN, reading.box.y - MARGIN)).toBeLessThan(2);
});

test('a number that fits no layout is in doubt', async () => {
  const rows = BEGINNER.with(2, '1301#####');
  expect(readScreenshot(await pixelsOf(drawBoard(rows))).doubtful).toContainEqual({ x: 1, y: 2 });
});

test('the library refuses what is no picture of a board', async () => {
  const pixels = await pixelsOf(blankPicture());
  expect(() => readScreenshot(pixels)).toThrow(expect.objectContaining({ code: 'no-board' }));
  expect(() => readScreenshot({ ...pixels, width: 7 })).toThrow(/pixels\.data/);
});
