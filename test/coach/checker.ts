// Checks hints by brute force, and shares no code with the solver or the coach.

function around({ width, height }, index) {
  const [x, y] = [index % width, Math.floor(index / width)];
  const cells = [];
  for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
      if (row !== y || column !== x) cells.push(row * width + column);
    }
  }
  return cells;
}

/** Whether some layout agrees with `known` (1 for a mine), the clues and, if asked, the mine count. */
export function someLayoutFits(position, known, clues, usesMineCount) {
  const { tiles } = position;
  const values = new Map(known);
  const rings = clues.map((clue) => ({
    number: tiles[clue],
    cells: around(position, clue).filter((cell) => tiles[cell] > 8),
  }));
  const free = [...new Set(rings.flatMap(({ cells }) => cells))].filter(
    (cell) => !values.has(cell),
  );
  const elsewhere = usesMineCount
    ? tiles.filter((tile) => tile > 8).length - values.size - free.length
    : 0;
  const canHold = ({ number, cells }) => {
    const mines = cells.filter((cell) => values.get(cell) === 1).length;
    return mines <= number && number <= mines + cells.filter((cell) => !values.has(cell)).length;
  };
  const fill = (at, minesLeft) => {
    if (!rings.every(canHold) || (usesMineCount && minesLeft < 0)) return false;
    if (at === free.length) return !usesMineCount || minesLeft <= elsewhere;
    const fits = [0, 1].some(
      (mine) => values.set(free[at], mine) && fill(at + 1, minesLeft - mine),
    );
    values.delete(free[at]);
    return fits;
  };
  return fill(0, usesMineCount ? position.mines - [...values.values()].filter(Boolean).length : 0);
}

/** The faults of some steps: a cell that does not follow, or a clue that is not needed. */
export function faultsOf(position, steps, provenMines = []) {
  const indexOf = ({ x, y }) => y * position.width + x;
  const known = new Map(provenMines.map((index) => [index, 1]));
  const faults = [];
  for (const { cells, are, clues, usesMineCount, text } of steps) {
    const value = Number(are === 'mines');
    const proves = (from, counting, cell) =>
      !someLayoutFits(position, new Map(known).set(indexOf(cell), 1 - value), from, counting);
    // Trying each clue alone first spares a long list of plain mines a search of them all.
    const follows = (from) =>
      cells.every(
        (cell) =>
          from.some(
            (clue) => around(position, clue).includes(indexOf(cell)) && proves([clue], false, cell),
          ) || proves(from, usesMineCount, cell),
      );
    const all = clues.map(indexOf);
    if (cells.length === 0 || !follows(all) || all.some((clue) => position.tiles[clue] > 8))
      faults.push(`does not follow: ${text}`);
    if (all.length <= 6 && all.some((clue) => follows(all.filter((other) => other !== clue))))
      faults.push(`needless clue: ${text}`);
    for (const cell of cells) known.set(indexOf(cell), value);
  }
  return faults;
}
