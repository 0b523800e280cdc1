import { Role } from '../../engine/bbbv.ts';
import { Board } from '../../engine/board.ts';
import { type Cell, cellAt, NO_CELL, neighbours, type Size } from '../../engine/grid.ts';
import { Tile } from '../../engine/position.ts';
import { Groups, type SurveyedLayout } from './groups.ts';

export interface RouteMove {
  readonly kind: 'open' | 'flag' | 'chord';
  readonly x: number;
  readonly y: number;
}

/**
 * Clears the board with these chords. Any order costs the same if each group is clicked only once,
 * so the mouse always goes to the nearest thing to do. A chord that would open nothing is left out.
 */
export function routeFor(layout: SurveyedLayout, chords: readonly number[]): RouteMove[] {
  const groups = new Groups(layout, chords);
  const board = new Board(layout);
  const { tiles } = board.position;
  const startedGroups = new Set<number>();
  const isPending = layout.roles.map((role, cell) =>
    Number(groups.isMember(cell) || (role === Role.Lone && !groups.isNearChord(cell))),
  );
  const route: RouteMove[] = [];
  let mouse: Cell = { x: 0, y: 0 };

  const isCovered = (cell: number): boolean => tiles[cell] === Tile.Covered;
  const isReady = (cell: number): boolean => {
    if (!isPending[cell]) return false;
    if (!isCovered(cell)) return groups.isChord[cell] === 1;
    return !groups.isMember(cell) || !startedGroups.has(groups.labelOf(cell));
  };
  const play = (kind: RouteMove['kind'], cell: number): void => {
    mouse = cellAt(layout, cell);
    route.push({ kind, x: mouse.x, y: mouse.y });
    if (kind === 'flag') board.mark(cell, false);
    else board.reveal(board.targets(kind, cell), layout);
  };
  const flagAndChord = (cell: number): void => {
    isPending[cell] = 0;
    const covered = neighbours(layout, cell).filter(isCovered);
    const mines = covered.filter((next) => layout.isMine[next]);
    if (mines.length === covered.length) return;
    const distanceTo = (mine: number): number => squaredDistance(layout, mouse, mine);
    while (mines.length > 0) {
      mines.sort((a, b) => distanceTo(a) - distanceTo(b));
      play('flag', mines.splice(0, 1)[0]);
    }
    play('chord', cell);
  };

  while (board.status !== 'won') {
    const cell = nearest(layout, mouse, isReady);
    if (isCovered(cell)) {
      if (groups.isMember(cell)) startedGroups.add(groups.labelOf(cell));
      play('open', cell);
    } else {
      flagAndChord(cell);
    }
  }
  return route;
}

function squaredDistance({ width }: Size, { x, y }: Cell, cell: number): number {
  return ((cell % width) - x) ** 2 + (Math.floor(cell / width) - y) ** 2;
}

/** Searches square rings outwards, and gives the nearest cell of the first ring that has any. */
function nearest(size: Size, from: Cell, isWanted: (cell: number) => boolean): number {
  const { width, height } = size;
  let best = NO_CELL;
  let least = Infinity;
  for (let radius = 0; best === NO_CELL; radius++) {
    const [left, right] = [from.x - radius, from.x + radius];
    for (let y = Math.max(0, from.y - radius); y <= Math.min(height - 1, from.y + radius); y++) {
      const stride = Math.abs(y - from.y) === radius ? 1 : right - left;
      for (let x = left; x <= right; x += stride) {
        const cell = y * width + x;
        if (x < 0 || x >= width || !isWanted(cell)) continue;
        const distance = squaredDistance(size, from, cell);
        if (distance < least) [best, least] = [cell, distance];
      }
    }
  }
  return best;
}
