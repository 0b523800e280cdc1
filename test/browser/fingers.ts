import type { CDPSession, Page } from '@playwright/test';
import type { Point } from '../../src/board/view.ts';
import { test as base, PHONE } from './game-page.ts';

export const SCREENS = {
  'a phone': PHONE,
  'a phone on its side': { ...PHONE, viewport: { width: 740, height: 360 } },
  'a tablet': { ...PHONE, viewport: { width: 820, height: 1180 }, deviceScaleFactor: 1.5 },
};

export function shifted({ x, y }: Point, dx: number, dy = 0): Point {
  return { x: x + dx, y: y + dy };
}

/** Touches that enter the browser where a touch screen's do. A finger is known by its place in the list. */
export class Fingers {
  readonly #page: Page;
  readonly #devTools: CDPSession;

  constructor(page: Page, devTools: CDPSession) {
    this.#page = page;
    this.#devTools = devTools;
  }

  /** List the fingers that are already down too. */
  async down(...points: Point[]) {
    await this.#send('touchStart', points);
  }

  async move(...points: Point[]) {
    await this.#send('touchMove', points);
  }

  /** Lifts every finger, or only the first if told where that is. */
  async lift(...first: [Point] | []) {
    await this.#send('touchEnd', first);
  }

  async cancel() {
    await this.#send('touchCancel', []);
  }

  async hold(point: Point, milliseconds: number) {
    await this.down(point);
    await this.#page.clock.runFor(milliseconds);
  }

  async tap(point: Point) {
    await this.down(point);
    await this.lift();
  }

  async slide(from: Point, to: Point) {
    await this.down(from);
    await this.move(to);
    await this.lift();
  }

  /** Two fingers, one above the other, go from one distance apart to another. */
  async pinch(centre: Point, from: number, to: number) {
    const apart = (gap: number) => [shifted(centre, 0, -gap / 2), shifted(centre, 0, gap / 2)];
    await this.down(...apart(from));
    await this.move(...apart(to));
    await this.lift();
  }

  async #send(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', points: Point[]) {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await this.#devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}

/** The page's time passes only by `page.clock`, so a busy machine cannot make a tap a long press. */
export const test = base.extend<{ fingers: Fingers }>({
  fingers: async ({ page, context }, use) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await use(new Fingers(page, await context.newCDPSession(page)));
  },
});
