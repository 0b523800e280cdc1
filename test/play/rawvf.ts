import { layoutOf } from '../support/games.ts';

const KINDS = {
  mv: 'move',
  lc: 'left-down',
  lr: 'left-up',
  rc: 'right-down',
  rr: 'right-up',
  mc: 'middle-down',
  mr: 'middle-up',
  sc: 'shift-left-down',
};

/** Just enough of a RAWVF reader to get a setup and a log out of a well-formed file. */
export function readRawvf(text) {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  const header = (key) => new RegExp(`^${key}:\\s*(\\S+)`, 'im').exec(text)?.[1].toLowerCase();
  const cellSize = Number(header('SquareSize') ?? 16);
  const firstRow = lines.indexOf('Board:') + 1;
  const rows = lines.slice(firstRow, firstRow + Number(header('Height')));
  const setup = { layout: layoutOf(rows.join('/')), marks: header('Marks') === 'on' };

  let { marks } = setup;
  const log = [];
  for (const line of lines) {
    const [, seconds, code, x, y] =
      /^(-?[\d.]+) (\w\w)\b(?:.*?\((-?\d+) (-?\d+)\))?/.exec(line) ?? [];
    const time = Math.round(Number(seconds) * 1000);
    if (code === 'mt') {
      marks = !marks;
      log.push({ kind: marks ? 'marks-on' : 'marks-off', time });
    } else if (code in KINDS) {
      log.push({ kind: KINDS[code], time, x: Number(x) / cellSize, y: Number(y) / cellSize });
    }
  }
  return { setup, log };
}
