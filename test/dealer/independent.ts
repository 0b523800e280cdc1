import { pathToFileURL } from 'node:url';
import { hasShared, sharedPath } from '../support/shared.ts';

const load = (file) => hasShared && import(pathToFileURL(sharedPath('reference', file)).href);
const [oracle, difficulty] = await Promise.all([load('oracle.mjs'), load('difficulty.mjs')]);

export function fieldOf({ width, height, isMine }, open) {
  const field = new oracle.Field(width, height, Array.from(isMine, Boolean));
  for (const index of open) field.open(index);
  return field;
}

/** By the reference counter. `left` has the safe cells that are covered at each moment, counting ones too. */
export function hardMomentsOf(field) {
  const left = [];
  // The counter reads `mines` only when it has come to a moment.
  const watched = new Proxy(field, {
    get(target, key) {
      if (key === 'mines' && left.at(-1) !== target.left) left.push(target.left);
      return Reflect.get(target, key);
    },
  });
  const { solvable, moments, counting } = difficulty.hardMoments(watched);
  return { solvable, hard: moments - counting, counting, left };
}

/** Whether single numbers clear a field, which this plays. */
export function clearsBySingles(field) {
  const mines = new Set();
  for (let before; before !== field.left - mines.size; ) {
    before = field.left - mines.size;
    field.view.forEach((number, index) => {
      const covered = oracle
        .around(field.width, field.height, index)
        .filter((at) => field.view[at] < 0);
      if (covered.length === number) for (const at of covered) mines.add(at);
      if (covered.filter((at) => mines.has(at)).length !== number) return;
      for (const at of covered) if (!mines.has(at)) field.open(at);
    });
  }
  return field.left === 0;
}
