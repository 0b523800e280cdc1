import { expect, test } from 'vitest';
import { csvLines, csvText } from '../../src/formats/csv.ts';
import { importedGame } from '../../src/formats/imported-game.ts';
import { gameA, play } from '../support/games.ts';

test('a game is a row', () => {
  const { setup, log } = play(gameA(), 'open B1', 2500);
  const { summary } = importedGame({ setup, log, player: '张三' }, 7);
  expect([...csvLines([summary], (date) => `day ${date}`)]).toEqual([
    '\uFEFFdate,level,rule,clock,outcome,kind,seconds,3bv,3bv_per_second,clicks,flags_used,score,tag,player,assisted,races\r\n',
    'day 7,5x3/2,,stopwatch,won,imported,2.500,2,0.800,2,no,,,"张三",no,\r\n',
  ]);
});

test.each([
  ['Ann, "Bo"', '"Ann, ""Bo"""'],
  ...['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '＝1', '007', '1-2'].map((text) => [
    text,
    `"'${text}"`,
  ]),
  ['\t=1', `"'\\u0009=1"`],
  ['a;=1+1', `"a;'=1+1"`],
  ['a\n@b', '"a\\u000a@b"'],
  ['\x1b[2J', `"'\\u001b[2J"`],
])('%j stays text', (text, field) => {
  expect(csvText(text)).toBe(field);
});
