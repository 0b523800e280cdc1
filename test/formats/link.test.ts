import { expect, test } from 'vitest';
import { parseLink } from '../../src/formats/links/link.ts';
import { layoutOf, refusal } from '../support/games.ts';

const read = (query) => parseLink(new URLSearchParams(query));

test.each([
  [
    '?level=expert&rule=safe&seed=abc',
    { level: { width: 30, height: 16, mines: 99 }, rule: 'safe', seed: 'abc' },
  ],
  ['?level=20%C3%9712%2F40', { level: { width: 20, height: 12, mines: 40 } }],
  ['?rule=Opening', { rule: 'opening' }],
  ['?seed=+Two%20Words', { seed: ' Two Words' }],
  ['?rule=no-guess&grade=Hard', { rule: 'no-guess', grade: 'hard' }],
  ['?grade=easy', { rule: 'no-guess', grade: 'easy' }],
  ['?seed=', { seed: '' }],
  ['?board=*.*../...../.....', { layout: layoutOf('*.*../...../.....') }],
  ['?board=*+.%2F.+./', { layout: layoutOf('*./..') }],
  ['?utm_source=mail', {}],
])('%s sets what it names and nothing else', (query, setup) => {
  expect(read(query)).toStrictEqual(setup);
});

test.each([
  ['?level=hard', { code: 'bad-level', text: 'hard' }],
  ['?level=5x5/25', { code: 'bad-mine-count', value: 25 }],
  ['?rule=kind', { code: 'bad-rule', text: 'kind' }],
  ['?grade=evil', { code: 'bad-grade', text: 'evil' }],
  ['?board=', { code: 'no-rows' }],
  ['?board=*../.x.', { code: 'bad-character', line: 2, column: 2, character: 'x' }],
  ['?board=abc/*..', { code: 'bad-character', line: 1, column: 1, character: 'a' }],
  ['?board=*../..', { code: 'uneven-row', line: 2, column: 3, length: 2, expected: 3 }],
])('%s is refused with its cause', (query, expected) => {
  expect(refusal(() => read(query))).toMatchObject(expected);
});
