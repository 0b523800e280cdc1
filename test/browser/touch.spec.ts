import { expect } from '@playwright/test';
import { boxOf, cellUnder, cellWidth, expectCellAt, middleOf } from './board-geometry.ts';
import { SCREENS, shifted, test } from './fingers.ts';
import { A, type GamePage, PHONE } from './game-page.ts';

const COVERED = '#####/#####/#####';
const STARTED = '###10/12110/00000';
const FLAGGED = 'F##10/12110/00000';
const LARGE = '?level=100x100/2000&seed=touch';

test.use(PHONE);

/** A flag goes down after the gesture, so that the gesture is known to have been handled. */
async function expectNothingPlayed(game: GamePage) {
  await game.flag('C2');
  await game.expectShows('#####/##F##/#####');
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test('a tap opens, a long press flags, and a tap on a number chords', async ({
      game,
      fingers,
    }) => {
      await game.visit(A);
      await fingers.tap(await game.centreOf('C3'));
      await game.expectShows(STARTED);
      await fingers.hold(await game.centreOf('A1'), 800);
      await fingers.lift();
      await game.expectShows(FLAGGED);
      await fingers.tap(await game.centreOf('A1'));
      await fingers.tap(await game.centreOf('A2'));
      await game.expectStatus('won');
    });

    test('the board follows a slide and a pinch exactly', async ({ game, fingers }) => {
      await game.visit(LARGE);
      const name = await cellUnder(game, shifted(await middleOf(game.grid), 5, 5));
      const from = await game.centreOf(name);
      const to = shifted(from, -100, 37);
      await fingers.slide(from, to);
      await expectCellAt(game, name, to);

      const width = await cellWidth(game);
      const other = await cellUnder(game, shifted(to, 100));
      await fingers.down(to, shifted(to, 100));
      await fingers.move(shifted(to, -20, 10), shifted(to, 130, 10));
      await fingers.lift();
      await expectCellAt(game, name, shifted(to, -20, 10));
      expect(await cellWidth(game)).toBeCloseTo(width * 1.5, 1);
      expect(await cellUnder(game, shifted(to, 130, 10))).toBe(other);
      await game.expectStatus('ready');
    });

    test('a long press in any corner shows its picture on screen, clear of the finger', async ({
      game,
      fingers,
      page,
    }) => {
      await game.visit(LARGE);
      // The page's security policy refuses a style element.
      await page.evaluate(() => {
        const still = new CSSStyleSheet();
        still.replaceSync('.long-press { animation: none !important }');
        document.adoptedStyleSheets = [still];
      });
      const { x, y, width, height } = await boxOf(game.grid);
      for (const left of [x + 2, x + width - 2]) {
        for (const top of [y + 2, y + height - 2]) {
          await fingers.hold({ x: left, y: top }, 400);
          const picture = page.locator('.long-press canvas').last();
          await expect(picture).toBeInViewport({ ratio: 1 });
          const middle = await middleOf(picture);
          expect(Math.hypot(middle.x - left, middle.y - top)).toBeGreaterThan(60);
          await fingers.lift();
        }
      }
      await expect(page.locator('.long-press')).toHaveCount(4);
    });
  });
}

test('a tap with 3 px of jitter counts', async ({ game, fingers }) => {
  await game.visit(A);
  const centre = await game.centreOf('C3');
  await fingers.slide(centre, shifted(centre, 3, -3));
  await game.expectShows(STARTED);
});

test('a long press waits for the chosen delay, vibrates, and is one flag', async ({
  game,
  fingers,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.vibrate = () => document.body.toggleAttribute('data-vibrated');
  });
  await game.visit(A, { longPressMs: 600 });
  await fingers.hold(await game.centreOf('A1'), 599);
  await game.expectShows(COVERED);
  await page.clock.runFor(201);
  await game.cell('A1').dispatchEvent('contextmenu');
  await fingers.lift();
  await game.expectShows('F####/#####/#####');
  await expect(page.locator('body')).toHaveAttribute('data-vibrated');
  await expect(page.locator('.long-press')).toHaveCount(0);
  expect(await page.evaluate(() => String(getSelection()))).toBe('');
});

test('the switch swaps tap and long press, and holds through a new game and a reload', async ({
  game,
  fingers,
  page,
}) => {
  await game.visit(A);
  await fingers.tap(await middleOf(page.getByRole('switch')));
  await expect(page.getByRole('switch')).toBeChecked();
  await fingers.hold(await game.centreOf('C3'), 800);
  await fingers.lift();
  await fingers.tap(await game.centreOf('A1'));
  await game.expectShows(FLAGGED);

  await fingers.tap(await middleOf(page.locator('.face')));
  await game.expectStatus('ready');
  await fingers.tap(await game.centreOf('B2'));
  await expect(game.cell('B2')).toHaveAttribute('data-shows', 'F');
  await page.reload();
  await expect(page.getByRole('switch')).toBeChecked();
  await fingers.tap(await game.centreOf('C2'));
  await expect(game.cell('C2')).toHaveAttribute('data-shows', 'F');
});

test('a slide plays nothing, even if it rests or comes back', async ({ game, fingers, page }) => {
  await game.visit(A);
  const start = await game.centreOf('B1');
  await fingers.slide(start, await game.centreOf('A1'));
  await fingers.slide(start, shifted(start, 12));
  await fingers.down(start);
  await fingers.move(shifted(start, 40));
  await fingers.move(start);
  await page.clock.runFor(800);
  await fingers.lift();
  await expectNothingPlayed(game);
});

test('a pinch, a second finger or a cancelled touch plays nothing', async ({
  game,
  fingers,
  page,
}) => {
  await game.visit(A);
  const cell = await game.centreOf('A1');
  const offBoard = await middleOf(game.counter('mines'));
  const pairs = [
    [cell, await game.centreOf('E3')],
    [cell, offBoard],
  ];
  for (const [first, second] of pairs) {
    for (const rest of [0, 800]) {
      await fingers.down(first);
      await fingers.down(first, second);
      await fingers.lift(first);
      await page.clock.runFor(rest);
      await fingers.lift();
    }
  }
  await fingers.down(cell);
  await fingers.cancel();
  await page.clock.runFor(800);
  await fingers.pinch(cell, 60, 50);
  await expectNothingPlayed(game);
});

test('a finger that rests on one game plays nothing in the next', async ({
  game,
  fingers,
  page,
}) => {
  await game.visit();
  for (const rest of [0, 800]) {
    await fingers.down(await game.centreOf('A1'));
    await page.keyboard.press('F2');
    await page.clock.runFor(rest);
    await fingers.lift();
    await game.flag('B1');
    await expect.poll(() => game.shows()).toMatch(/^#F[#/]+$/);
  }
});

test('a pinch on a board that fits keeps the cells under the fingers', async ({
  game,
  fingers,
}) => {
  await game.visit();
  const [first, second] = [await game.centreOf('B2'), await game.centreOf('D2')];
  await fingers.down(first, second);
  await fingers.move(shifted(first, 30, 20), shifted(second, 60, 20));
  await expectCellAt(game, 'B2', shifted(first, 30, 20));
  await expectCellAt(game, 'D2', shifted(second, 60, 20));
});

test('a pinch beside the board does not magnify the page', async ({ game, fingers, page }) => {
  await game.visit();
  for (const part of ['.header', '.tools']) {
    const middle = await middleOf(page.locator(part));
    await fingers.down(shifted(middle, -40), shifted(middle, 40));
    for (const reach of [70, 100, 130]) {
      await fingers.move(shifted(middle, -reach), shifted(middle, reach));
    }
    await fingers.lift();
  }
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
});

test('a tap in the overview goes there and opens nothing', async ({ game, fingers }) => {
  await game.visit(LARGE);
  await fingers.pinch(await middleOf(game.grid), 400, 30);
  await expect.poll(() => cellWidth(game)).toBeLessThan(12);
  const { x, y } = await boxOf(game.grid);
  await fingers.tap({ x: x + 5, y: y + 5 });
  await expect(game.cell('A1')).toBeInViewport({ ratio: 1 });
  expect(await cellWidth(game)).toBe(32);
  await game.expectStatus('ready');
});

test('a mouse is no finger: a long click in flag mode opens', async ({ game, fingers, page }) => {
  await game.visit(A);
  await fingers.tap(await middleOf(page.getByRole('switch')));
  await expect(page.getByRole('switch')).toBeChecked();
  await game.cell('A1').hover();
  await page.mouse.down();
  await page.clock.runFor(800);
  await game.cell('C3').hover();
  await page.mouse.up();
  await game.expectShows(STARTED);
});
