import { expect, type Locator } from '@playwright/test';
import type { Point } from '../../src/board/view.ts';
import type { GamePage } from './game-page.ts';

export async function boxOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${String(locator)} is not shown`);
  return box;
}

export async function middleOf(locator: Locator): Promise<Point> {
  const { x, y, width, height } = await boxOf(locator);
  return { x: x + width / 2, y: y + height / 2 };
}

export function cellUnder({ page }: GamePage, point: Point): Promise<string> {
  return page.evaluate(({ x, y }) => {
    const name = document.elementFromPoint(x, y)?.getAttribute('data-cell');
    if (!name) throw new Error(`No cell is at ${x}, ${y}`);
    return name;
  }, point);
}

export function cellWidth({ grid }: GamePage): Promise<number> {
  return grid.evaluate(
    (board) => board.querySelector('[role=gridcell]')?.getBoundingClientRect().width ?? 0,
  );
}

/** The board moves by whole device pixels, so it may be up to one from where it was asked to be. */
export async function expectCellAt(game: GamePage, name: string, { x, y }: Point) {
  const miss = async () => {
    const centre = await game.centreOf(name);
    return Math.max(Math.abs(centre.x - x), Math.abs(centre.y - y));
  };
  await expect.poll(miss, `${name} is at ${x}, ${y}`).toBeLessThan(1);
}

/** The sides on which a cue says that the board goes on. */
export async function expectCues({ page }: GamePage, sides: string[]) {
  const shown = () =>
    page.locator('.more:visible').evaluateAll((cues) => cues.map((cue) => cue.classList[1]));
  await expect.poll(shown).toEqual(sides);
}
