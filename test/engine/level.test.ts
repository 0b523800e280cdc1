import { expect, test } from 'vitest';
import { formatLevel, parseLevel } from '../../src/engine/level.ts';
import { refusal } from '../support/games.ts';

test.each([
  ['beginner', '9x9/10'],
  ['intermediate', '16x16/40'],
  [' Expert\r\n', '30x16/99'],
  ['EVIL', '30x20/130'],
  ['20X12/40', '20x12/40'],
  ['20 × 12 / 40', '20x12/40'],
  ['２０ｘ１２／４０', '20x12/40'],
  ['1x1/0', '1x1/0'],
  ['1000x1000/999999', '1000x1000/999999'],
])('%j is the level %s', (text, level) => {
  expect(formatLevel(parseLevel(text))).toBe(level);
});

test.each(['', 'hard', 'constructor', '9x9', '9x9/-1', '9.5x9/10', '9x9/10 please'])(
  '%j is no level',
  (text) => {
    expect(refusal(() => parseLevel(text))).toEqual({ code: 'bad-level', text });
  },
);

test.each([
  ['0x9/1', 'the width must be a whole number from 1 to 1000, not 0'],
  ['9x1001/1', 'the height must be a whole number from 1 to 1000, not 1001'],
  ['9x9/81', 'a board of 81 cells takes from 0 to 80 mines, not 81'],
])('%s is refused with the limit', (text, message) => {
  expect(() => parseLevel(text)).toThrow(message);
});

test('a refusal quotes text briefly, and without its control characters', () => {
  expect(() => parseLevel(`\x1b[2J${'a'.repeat(5000)}`)).toThrow(/^"\\u001b\[2Ja{36}…" is not/);
});
