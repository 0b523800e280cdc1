import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  wcagContrast,
} from 'culori';
import { describe, expect, test } from 'vitest';
import { LOOKS } from '../../src/board/looks/index.ts';

const EYES = {
  usual: (colour) => colour,
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};

/** A difference of about 2 can just be seen; 10 is plainly another colour. */
const PLAINLY_DIFFERENT = 10;

const palettes = Object.entries(LOOKS)
  .filter(([name]) => name !== 'forced')
  .flatMap(([name, { palette, numbers, chequer }]) => [
    [name, { ...palette, numbers }],
    ...(chequer ? [[`${name}, second cell`, { ...palette, ...chequer, numbers }]] : []),
  ]);

describe.each(palettes)('%s', (_name, palette) => {
  test('every number has AA contrast on an open cell', () => {
    for (const colour of palette.numbers) {
      expect(wcagContrast(colour, palette.open), colour).toBeGreaterThanOrEqual(4.5);
    }
  });

  test('every picture has AA contrast on its cell', () => {
    const { flag, onCovered, start, covered, open, danger, onDanger } = palette;
    const pairs = [
      [flag, covered],
      [onCovered, covered],
      [start, covered],
      [danger, open],
      [onDanger, danger],
    ];
    for (const [picture, cell] of pairs) {
      expect(wcagContrast(picture, cell), picture).toBeGreaterThanOrEqual(3);
    }
  });

  test.each(Object.entries(EYES))('no two numbers look alike with %s sight', (_eyes, see) => {
    const seen = palette.numbers.map((colour) => see(colour));
    seen.forEach((colour, at) => {
      for (const other of seen.slice(0, at)) {
        expect(differenceCiede2000()(colour, other), `${at + 1}`).toBeGreaterThan(
          PLAINLY_DIFFERENT,
        );
      }
    });
  });
});
