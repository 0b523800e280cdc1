/**
 * The rules at their plainest, to check the engine against. It shares no code and no method with the
 * engine: it recurses, searches the whole board, and undoes by keeping copies.
 */
export class NaiveGame {
  #cells;
  #marks;
  #earlier = [];

  /** `rows` have `*` for a mine. */
  constructor(rows, marks) {
    this.#marks = marks;
    this.#cells = rows.flatMap((row, y) =>
      Array.from(row, (character, x) => ({ x, y, mine: character === '*', state: 'covered' })),
    );
  }

  get status() {
    if (this.#count((cell) => cell.mine && cell.state === 'open') > 0) return 'lost';
    if (this.#cells.every((cell) => cell.mine || cell.state === 'open')) return 'won';
    return this.#cells.some((cell) => cell.state === 'open') ? 'playing' : 'ready';
  }

  get minesLeft() {
    if (this.status === 'won') return 0;
    return this.#count((cell) => cell.mine) - this.#count((cell) => cell.state === 'flagged');
  }

  get score() {
    if (this.status === 'won') return this.#cells.length;
    const opened = this.#count((cell) => !cell.mine && cell.state === 'open');
    if (this.status !== 'lost') return opened;
    const right = this.#count((cell) => cell.mine && cell.state === 'flagged');
    const wrong = this.#count((cell) => !cell.mine && cell.state === 'flagged');
    return opened + right - wrong;
  }

  get canUndo() {
    return this.#earlier.length > 0 && this.status !== 'won';
  }

  get shown() {
    const { status } = this;
    return this.#cells
      .map((cell) => (cell.x === 0 && cell.y > 0 ? '/' : '') + this.#character(cell, status))
      .join('');
  }

  /** Says whether anything changed. */
  apply({ kind, x, y }) {
    if (kind === 'undo') {
      if (!this.canUndo) return false;
      this.#cells = JSON.parse(this.#earlier.pop());
      return true;
    }
    const cell = this.#cells.find((other) => other.x === x && other.y === y);
    if (!cell || this.status === 'won' || this.status === 'lost') return false;
    const before = JSON.stringify(this.#cells);
    if (kind === 'open') this.#reveal(cell);
    if (kind === 'mark') this.#mark(cell);
    if (kind === 'chord') this.#chord(cell);
    if (JSON.stringify(this.#cells) === before) return false;
    this.#earlier.push(before);
    return true;
  }

  #reveal(cell) {
    if (cell.state === 'open' || cell.state === 'flagged') return;
    cell.state = 'open';
    if (cell.mine || this.#number(cell) > 0) return;
    for (const next of this.#around(cell)) this.#reveal(next);
  }

  #mark(cell) {
    const afterFlag = this.#marks ? 'questioned' : 'covered';
    const next = { covered: 'flagged', flagged: afterFlag, questioned: 'covered', open: 'open' };
    cell.state = next[cell.state];
  }

  #chord(cell) {
    const flags = this.#around(cell).filter(({ state }) => state === 'flagged').length;
    if (cell.state !== 'open' || flags !== this.#number(cell)) return;
    for (const next of this.#around(cell)) this.#reveal(next);
  }

  #character(cell, status) {
    if (cell.state === 'open') return cell.mine ? 'X' : String(this.#number(cell));
    if (status === 'won') return 'F';
    if (cell.state === 'flagged') return status === 'lost' && !cell.mine ? '!' : 'F';
    if (status === 'lost' && cell.mine) return '*';
    return cell.state === 'questioned' ? '?' : '#';
  }

  #number(cell) {
    return this.#around(cell).filter(({ mine }) => mine).length;
  }

  #around({ x, y }) {
    return this.#cells.filter((cell) => Math.max(Math.abs(cell.x - x), Math.abs(cell.y - y)) === 1);
  }

  #count(test) {
    return this.#cells.filter(test).length;
  }
}
