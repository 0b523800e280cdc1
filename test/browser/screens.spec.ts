import { expect, type Page } from '@playwright/test';
import { boxOf, cellUnder, cellWidth, expectCues, middleOf } from './board-geometry.ts';
import { SCREENS, test } from './fingers.ts';
import { PHONE } from './game-page.ts';

const CONTROLS = 'main button:visible';
const NOTCH = { top: 47, right: 44, bottom: 34, left: 44 };

function boxesOf(page: Page, selector: string) {
  return page.locator(selector).evaluateAll((elements) =>
    elements.map((element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      return { name: element.className || element.id, left, top, right, bottom, width, height };
    }),
  );
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(options);
    const { width, height } = options.viewport;

    for (const language of ['en', 'zh']) {
      test(`Expert is all in view, and each control is 44 px, in ${language}`, async ({
        game,
        page,
      }) => {
        await game.visit('?level=expert', { language });
        await expect(page.getByRole('gridcell')).toHaveCount(480);
        await expectCues(game, []);
        await expect(game.grid).toHaveAttribute('aria-colcount', width < height ? '16' : '30');
        expect(await cellWidth(game)).toBeGreaterThan(17);
        const controls = await boxesOf(page, CONTROLS);
        expect(controls.length).toBeGreaterThanOrEqual(7);
        expect(controls.filter((box) => Math.min(box.width, box.height) < 44)).toEqual([]);
        expect((await boxOf(page.getByRole('switch'))).y).toBeGreaterThan(height * 0.8);
      });
    }

    test('the widest counters fit, and nothing is under a notch', async ({
      game,
      page,
      context,
    }) => {
      const insets = width < height ? { ...NOTCH, left: 0, right: 0 } : { ...NOTCH, top: 0 };
      const devTools = await context.newCDPSession(page);
      await devTools.send('Emulation.setSafeAreaInsetsOverride', { insets });
      await game.visit('?level=1000x1000/200000', {
        clockMode: 'countdown',
        countdownSeconds: 3600,
      });
      const boxes = await boxesOf(page, `${CONTROLS}, .counter, .frame, .status-line`);
      const outside = boxes.filter(
        ({ left, top, right, bottom }) =>
          left < insets.left ||
          top < insets.top ||
          right > width - insets.right ||
          bottom > height - insets.bottom,
      );
      expect(outside).toEqual([]);
      const overlapping = boxes.filter((a) =>
        boxes.some(
          (b) =>
            a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
        ),
      );
      expect(overlapping).toEqual([]);
    });
  });
}

test.describe('turning a phone', () => {
  test.use(PHONE);

  test('a flag and the counter stay through a zoom, a turn and a new theme', async ({
    game,
    fingers,
    page,
  }) => {
    await game.visit('?level=expert');
    await fingers.hold(await game.centreOf('P8'), 800);
    await fingers.lift();
    const counter = await game.counter('mines').getAttribute('aria-label');
    expect(counter).toContain('98');
    await fingers.pinch(await game.centreOf('P8'), 100, 150);
    await page.setViewportSize({ width: 740, height: 360 });
    await expect(game.grid).toHaveAttribute('aria-colcount', '30');
    await page.clock.resume();
    await game.chooseLook('Dark');
    await expect(page.locator('html')).toHaveAttribute('data-look', 'dark');
    await expect(page.locator('[data-shows=F]')).toHaveAttribute('data-cell', 'P8');
    await expect(game.counter('mines')).toHaveAttribute('aria-label', counter ?? '');
  });

  test('a large board keeps the same cell in the middle', async ({ game, fingers, page }) => {
    await game.visit('?level=200x100/3000');
    await fingers.slide({ x: 300, y: 600 }, { x: 50, y: 150 });
    await fingers.pinch({ x: 180, y: 400 }, 100, 150);
    const name = await cellUnder(game, await middleOf(game.grid));
    await page.setViewportSize({ width: 740, height: 360 });
    await expect(game.grid).toHaveAttribute('aria-colcount', '200');
    await expect.poll(async () => cellUnder(game, await middleOf(game.grid))).toBe(name);
    expect(await cellWidth(game)).toBeCloseTo(48, 1);
  });

  test('Expert stays upright for a player who wants that', async ({ game }) => {
    await game.visit('?level=expert', { turnBoard: false });
    await expect(game.grid).toHaveAttribute('aria-colcount', '30');
    await expectCues(game, ['left', 'right']);
  });
});
