import { expect, test } from 'vitest';
import { scratchFile, surefoot } from '../support/cli.ts';
import { BEGINNER, blankPicture, CELL, claiming, drawBoard, MARGIN } from '../support/pictures.ts';

const board = () => drawBoard(BEGINNER);
const json = async (args, bytes) => JSON.parse((await surefoot([...args, '--json'], bytes)).stdout);

test.each([
  ['PNG', () => board().png()],
  ['grey 16-bit PNG', () => board().toColourspace('grey16').png()],
  ['JPEG', () => board().jpeg()],
  ['JPEG on its side', () => board().rotate(-90).withMetadata({ orientation: 6 }).jpeg()],
  ['WebP', () => board().webp()],
])('a %s is read, whatever its name', async (_, image) => {
  expect(await json(['read', scratchFile(await image().toBuffer())])).toEqual({
    width: 9,
    height: 9,
    rows: BEGINNER,
    doubtful: [],
    mines: null,
    cut: [],
    status: 'playing',
  });
});

test('what read prints can be solved, and gives what the picture gives', async () => {
  const bytes = await board().png().toBuffer();
  const { stdout, stderr } = await surefoot(['read', '-'], bytes);
  expect(stderr).toBe('The mine count could not be read.\n');
  const fromText = await json(['solve', '-', '--mines', '10'], stdout);
  expect(await json(['solve', '-', '--mines', '10'], bytes)).toMatchObject(fromText);
});

test('with no count, solve gives only what is certain', async () => {
  const bytes = await board().png().toBuffer();
  const { mineChance, best, exact } = await json(['solve', '-'], bytes);
  expect(new Set(mineChance)).toEqual(new Set([0, 1, null]));
  expect([best.mineChance, exact]).toEqual([0, false]);
  expect((await surefoot(['solve', '-'], bytes)).stdout).toContain('this size usually has 10');
});

test('nothing is proved from an edge where the board may go on', async () => {
  // A wall of seven 1s has one layout if it ends at the picture's edge, and two if it goes on.
  const rows = Array(9).fill('0001#####');
  const crop = { left: 0, top: 0, width: 9 * CELL + 2 * MARGIN, height: MARGIN + 7.5 * CELL };
  const bytes = await drawBoard(rows).extract(crop).png().toBuffer();
  const wary = await json(['solve', '-', '--mines', '12'], bytes);
  const whole = await json(['solve', '-', '--mines', '12', '--whole'], bytes);
  expect([wary.cut, whole.cut]).toEqual([['bottom'], []]);
  const certain = ({ mineChance }) =>
    [0, 1, 3, 4].filter((y) => [0, 1].includes(mineChance[9 * y + 4]));
  expect([certain(wary), certain(whole)]).toEqual([[], [0, 1, 3, 4]]);
});

test('a lost game is called finished', async () => {
  const rows = [
    '0001*####',
    '0001#####',
    '1101#####',
    '*101*####',
    '1102#####',
    '0001*####',
    '0112#####',
    '01*######',
    '01#######',
  ];
  const { stderr } = await surefoot(['read', '-'], await drawBoard(rows).png().toBuffer());
  expect(stderr).toContain('This game is finished: it is lost.');
});

test.each([
  ['no Minesweeper board was found', () => blankPicture().png().toBuffer()],
  ['PNG picture is damaged', async () => (await board().png().toBuffer()).subarray(0, 900)],
  ['GIF pictures cannot be read', () => board().gif().toBuffer()],
  ['not a picture', async () => Buffer.from('9x9/10')],
  ['30000×20000 pixels, past the limit of 50', () => claiming(30_000, 20_000)],
])('it says: %s', async (cause, bytes) => {
  const { status, stdout, stderr } = await surefoot(['read', '-'], await bytes());
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(cause);
});
