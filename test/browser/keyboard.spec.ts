import { expect } from '@playwright/test';
import { A, A_STARTED, A_WON, B, test } from './game-page.ts';

const TO_C3 = ['ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown'];

for (const [open, flag] of [
  ['Space', 'f'],
  ['Enter', 'F'],
  ['Home', 'End'],
]) {
  test(`a game is won with the arrows, ${open} and ${flag}`, async ({ game }) => {
    await game.visit(A);
    await game.press(...TO_C3, open);
    await game.expectShows(A_STARTED);
    await expect(game.cell('C3')).toHaveCSS('outline-style', 'solid');
    await game.press('ArrowUp', 'ArrowUp', flag);
    await game.expectShows('##F10/12110/00000');
    await game.press('ArrowDown', open);
    await game.expectShows(A_WON);
  });
}

test('a game is lost, undone, retried and left by keys', async ({ game }) => {
  await game.visit(B);
  await game.press('ArrowLeft', 'ArrowUp', 'ArrowRight', 'Space', 'ArrowLeft', 'Space');
  await game.expectShows('X1#/###/##*');
  await game.press('z', 'Control+Shift+Z');
  await game.expectShows('#1#/###/###');
  await game.press('Shift+F2');
  await game.expectShows('###/###/###');
  // A retry brings the cursor to its marked start.
  await expect(game.cell('B1')).toBeFocused();
  await game.press('F2');
  await expect(game.page.getByRole('gridcell')).toHaveCount(81);
  await expect(game.cell('B1')).toBeFocused();
});

test('a held key flags once', async ({ game, page }) => {
  await game.visit(B);
  await page.keyboard.down('f');
  await page.keyboard.down('f');
  await game.expectShows('F##/###/###');
});

test('the cursor keeps its cell on another level, or the nearest one', async ({ game }) => {
  await game.visit();
  await game.press(...TO_C3);
  await game.choose('game', 'Expert');
  await expect(game.cell('C3')).toBeFocused();
  await game.press('Control+ArrowRight', 'Control+ArrowRight');
  await expect(game.cell('M3')).toBeFocused();
  await game.choose('game', 'Beginner');
  await expect(game.cell('I3')).toBeFocused();
});

test('a pause ends by P, by Space or by its button, and opens nothing', async ({ game }) => {
  await game.visit(A);
  await game.open('C3');
  await game.press('ArrowUp', 'ArrowUp');
  for (const keys of [['p'], ['Space'], ['Tab', 'Enter']]) {
    await game.press('p');
    await expect(game.message).toHaveText('Paused');
    await game.press(...keys);
    await game.expectShows(A_STARTED);
    await expect(game.cell('C1')).toBeFocused();
  }
});

test('a screen reader hears cells, moves and the result', async ({ game }) => {
  await game.stopTime();
  await game.visit(A);
  await game.press(...TO_C3, 'Space');
  await expect(game.speech).toHaveText('12 cells opened');
  await game.press('ArrowUp', 'ArrowLeft');
  await expect(game.cell('B2')).toBeFocused();
  await expect(game.cell('B2')).toHaveAccessibleName('B2, 2');
  await game.press('a');
  await expect(game.speech).toHaveText('covered: A1, B1, C1. blank: A3, B3, C3. 1: A2, C2');
  await game.press('Space');
  await expect(game.speech).toHaveText('Nothing opened');
  await game.press('ArrowUp', 'ArrowRight', 'f');
  await expect(game.speech).toHaveText('C1, flagged. 1 mine left');
  await game.press('s');
  await expect(game.speech).toHaveText('1 mine left. 1 second');
  await game.press('n');
  await expect(game.cell('A2')).toBeFocused();
  await game.press('Shift+N');
  await expect(game.cell('C2')).toBeFocused();
  await game.press('Space');
  await expect(game.message).toHaveText('You win! · 0.000 s');
  await game.press('F2');
  await expect(game.speech).toHaveText('New game. Beginner');
});

test('a screen reader can click a cell with no press', async ({ game }) => {
  await game.visit(A);
  await game.cell('C3').dispatchEvent('click');
  await game.expectShows(A_STARTED);
});
