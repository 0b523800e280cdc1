const SIZES = [
  [9, 9],
  [9, 9],
  [8, 8],
  [16, 16],
  [16, 16],
  [30, 16],
  [10, 8],
  [18, 14],
];

/** A game stopped at some moment of its play, as rows of position characters. */
export function playedRows(dice, size = dice.chance(0.7) ? dice.pick(SIZES) : undefined) {
  const [width, height] = size ?? [6 + dice.whole(16), 6 + dice.whole(16)];
  const cells = [...Array(width * height).keys()];
  const around = (index) =>
    [-width, 0, width]
      .flatMap((down) =>
        [-1, 0, 1].map((across) => [index + down + across, (index % width) + across]),
      )
      .filter(([other, x]) => other in cells && other !== index && x >= 0 && x < width)
      .map(([other]) => other);
  const start = dice.pick(cells);
  const density = dice.range(0.11, 0.22);
  const isMine = cells.map((index) => index !== start && dice.chance(density));
  for (const index of around(start)) isMine[index] = false;
  const tiles = cells.map(() => '#');
  const edge = new Set();
  const open = (index) => {
    if (tiles[index] !== '#') return;
    tiles[index] = `${around(index).filter((other) => isMine[other]).length}`;
    for (const other of around(index)) {
      if (tiles[index] === '0') open(other);
      else edge.add(other);
    }
  };
  open(start);
  const [moves, flagging] = [dice.range(0, 0.7) * cells.length, dice.pick([0, 0.5, 0.9, 0.9])];
  let made = 0;
  for (const index of edge) {
    if (made++ > moves) break;
    if (!isMine[index] && dice.chance(0.85)) open(index);
    else if (isMine[index] && dice.chance(flagging)) tiles[index] = dice.chance(0.02) ? '?' : 'F';
  }
  const hidden = cells.filter((index) => isMine[index] && tiles[index] === '#');
  if (hidden.length > 0 && dice.chance(0.1)) {
    for (const index of hidden) tiles[index] = '*';
    tiles[dice.pick(hidden)] = 'X';
  }
  const rows = Array.from({ length: height }, (_, y) =>
    tiles.slice(y * width, (y + 1) * width).join(''),
  );
  return { rows, mines: isMine.filter(Boolean).length };
}

/** Every tile about as often as any other, against the rules. */
export function jumbledRows(dice, [width, height]) {
  const row = () => Array.from({ length: width }, () => dice.pick('###001122334455667788FFF?*X!'));
  return { rows: Array.from({ length: height }, () => row().join('')), mines: 10 };
}
