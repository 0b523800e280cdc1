import { parseCell } from '../../src/engine/grid.ts';
import { SurefootError } from '../../src/engine/problems.ts';
import { parseLayout } from '../../src/formats/layout-text.ts';
import { positionRows } from '../../src/formats/position-text.ts';
import { Game } from '../../src/play/game.ts';

/** Reads a layout whose rows are separated by `/`. */
export function layoutOf(rows) {
  return parseLayout(rows.replaceAll('/', '\n'));
}

export function gameOn(rows, setup = {}) {
  return new Game({ layout: layoutOf(rows), ...setup });
}

/** Mines on A1 and C1. It shows `###10/12110/00000`, and opening B1 wins. */
export function gameA(setup = {}) {
  return play(gameOn('*.*../...../.....', setup), 'open C3');
}

/** Mines on A1 and C3. It shows `###/#2#/###`. */
export function gameB(setup = {}) {
  return play(gameOn('*../.../..*', setup), 'open B2');
}

/** Applies inputs such as `mark A1, left-down B2, left-up outside, undo`, all at one time. */
export function play(game, script, time = 0) {
  for (const step of script.split(', ')) {
    const [kind, place] = step.split(' ');
    const point = place === 'outside' ? { x: -1, y: -1 } : place && parseCell(place, game.position);
    game.apply({ kind, time, ...point });
  }
  return game;
}

/** The position's rows, separated by `/`. */
export function shown(game) {
  return positionRows(game.position).join('/');
}

/** The code and the details of the refusal that `attempt` must end in. */
export function refusal(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof SurefootError) return { code: error.code, ...error.details };
    throw error;
  }
  throw new Error('the input was accepted');
}
