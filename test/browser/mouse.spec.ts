import { expect, type Page } from '@playwright/test';
import { A, A_STARTED, A_WON, B, type GamePage, test } from './game-page.ts';

type Button = 'left' | 'right' | 'middle';

/** `+left` presses a button or Shift, and `-left` releases it. */
async function work(page: Page, steps: string) {
  for (const step of steps.split(' ')) {
    const way = step.startsWith('+') ? 'down' : 'up';
    const name = step.slice(1);
    if (name === 'Shift') await page.keyboard[way](name);
    else await page.mouse[way]({ button: name as Button });
  }
}

async function startA(game: GamePage, settings?: object) {
  await game.visit(A, settings);
  await game.open('C3');
  await game.expectShows(A_STARTED);
}

test('a win flags the mines, and the face starts again on release', async ({ game, page }) => {
  await startA(game);
  await game.open('B1');
  await game.expectShows(A_WON);
  await game.expectDigits('mines', '000');
  await game.expectFace('cool');
  await expect(game.message).toHaveText(/^You win! · \d+\.\d{3} s$/);
  await game.face.hover();
  await page.mouse.down();
  await game.expectFace('pressed');
  await game.expectStatus('won');
  await page.mouse.up();
  await game.expectStatus('ready');
  await game.expectFace('smile');
});

test('a chord beside a wrong flag loses, and the board then stays as it is', async ({ game }) => {
  await game.visit(B);
  await game.open('B2');
  await game.flag('A1');
  await game.open('B2');
  await game.expectShows('F##/#2#/###');
  await game.flag('B1', 'C1');
  await game.open('B2');
  await game.expectShows('FFF/#2#/###');
  await game.expectDigits('mines', '-01');
  await game.flag('C1');
  await game.open('B2');
  await game.expectShows('F!0/121/01X');
  await game.expectFace('dead');
  await expect(game.message).toHaveText(/^Game over · \d/);
  await game.flag('A1');
  await game.expectShows('F!0/121/01X');
});

for (const steps of [
  '+left +right -left',
  '+left +right -right',
  '+right +left -left',
  '+right +left -right',
  '+middle -middle',
  '+Shift +left -left',
]) {
  test(`${steps} chords, where a plain click is set not to`, async ({ game, page }) => {
    await startA(game, { leftChords: false });
    await game.flag('C1');
    await game.open('C2');
    await game.expectShows('##F10/12110/00000');
    await work(page, steps);
    await game.expectShows(A_WON);
  });
}

test('the 1.5 click flags on the press and chords on the release', async ({ game, page }) => {
  await startA(game, { leftChords: false });
  await game.pointAt('C1');
  await work(page, '+right');
  await game.expectShows('##F10/12110/00000');
  await game.pointAt('C2');
  await work(page, '+left -left -right');
  await game.expectShows(A_WON);
});

test('a release opens the cell under it, and nothing off the board', async ({ game, page }) => {
  await startA(game);
  await game.pointAt('A1');
  await page.mouse.down();
  await game.expectFace('gape');
  await page.mouse.move(-20, -20);
  await page.mouse.up();
  await game.pointAt('A1');
  await game.expectFace('smile');
  await game.expectShows(A_STARTED);
  await page.mouse.down();
  await game.pointAt('B1');
  await page.mouse.up();
  await game.expectShows(A_WON);
});

test('three buttons in any order leave nothing sunken', async ({ game, page }) => {
  const buttons = ['left', 'right', 'middle'];
  const orders = buttons.flatMap((_, at) => {
    const turned = [...buttons.slice(at), ...buttons.slice(0, at)];
    return [turned, turned.toReversed()];
  });
  await game.visit(B);
  await game.open('B2');
  for (const downs of orders) {
    for (const ups of orders) {
      await work(page, `+${downs.join(' +')} -${ups.join(' -')}`);
      await game.expectFace('smile');
    }
  }
  await game.expectShows('###/#2#/###');
});

test('a press that a pause interrupts is dropped', async ({ game, page }) => {
  await startA(game);
  await game.pointAt('A1');
  await page.mouse.down();
  await game.press('p');
  await page.mouse.up();
  await page.getByRole('button', { name: 'Resume' }).first().click();
  await game.expectShows(A_STARTED);
  await game.expectFace('smile');
});

test('a flag protects its cell, and a question mark does not', async ({ game, page }) => {
  await startA(game);
  await game.flag('A1', 'B2');
  await game.open('A1');
  await work(page, '+middle -middle +left +right -left -right');
  await game.press('Space', 'Enter', 'Home');
  await game.expectShows('F##10/12110/00000');
  await game.choose('options', 'Marks (?)');
  await game.flag('A1');
  await game.expectShows('?##10/12110/00000');
  await game.expectDigits('mines', '002');
  await game.open('A1');
  await game.expectStatus('lost');
});

test('a middle click chords, and does not paste the text that was last selected', async ({
  game,
  page,
}) => {
  await startA(game);
  await page.evaluate(() => {
    // As Linux does it: the paste comes straight after the release.
    addEventListener('auxclick', () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', '*...');
      const paste = new ClipboardEvent('paste', { clipboardData, cancelable: true });
      document.body.dataset.pasted = `${!dispatchEvent(paste)}`;
    });
  });
  await game.cell('C2').click({ button: 'middle' });
  await expect(page.locator('body')).toHaveAttribute('data-pasted', 'false');
  await game.expectShows(A_STARTED);
});

test('Ctrl+click flags and unflags', async ({ game }) => {
  await startA(game);
  await game.cell('A1').click({ modifiers: ['Control'] });
  await game.expectShows('F##10/12110/00000');
  await game.cell('A1').click({ modifiers: ['Control'] });
  await game.expectShows(A_STARTED);
});

/** Each event is its type, `button` and `buttons`. */
const ON_A_MAC = {
  'Ctrl+click in Chrome': 'mousedown 0 1, contextmenu 0 1',
  'Ctrl+click in Safari': 'mousedown 0 1, contextmenu 0 1, mouseup 0 0, click 0 0',
  'Ctrl+click in Firefox': 'mousedown 2 1, contextmenu 2 1, mouseup 0 0',
  'a two-finger click': 'mousedown 2 2, contextmenu 2 2, mouseup 2 0, auxclick 2 0',
  'a two-finger click with no release': 'mousedown 2 2, contextmenu 2 2',
};

for (const [name, events] of Object.entries(ON_A_MAC)) {
  test(`on a Mac, ${name} flags once and the next click opens`, async ({ game }) => {
    const send = async (cell: string, sequence: string, ctrlKey: boolean) => {
      const { x: clientX, y: clientY } = await game.centreOf(cell);
      for (const event of sequence.split(', ')) {
        const [type, button, buttons] = event.split(' ');
        const init = { clientX, clientY, ctrlKey, button: +button, buttons: +buttons, detail: 1 };
        await game
          .cell(cell)
          .evaluate(
            (target, sent) =>
              target.dispatchEvent(new MouseEvent(sent.type, { ...sent.init, bubbles: true })),
            { type, init },
          );
      }
    };
    await startA(game);
    await send('A1', events, name.startsWith('Ctrl'));
    await game.expectShows('F##10/12110/00000');
    await send('B1', 'mousedown 0 1, mouseup 0 0', false);
    await game.expectShows(A_WON);
  });
}

test('a right click in the window never brings up the menu of the browser', async ({
  game,
  page,
}) => {
  await startA(game);
  const prevented = await page.evaluateHandle(() => {
    const seen: boolean[] = [];
    addEventListener('contextmenu', (event) => seen.push(event.defaultPrevented));
    return seen;
  });
  await game.flag('B1');
  await game.cell('B2').click({ button: 'right', position: { x: 0, y: 0 }, force: true });
  await page.locator('.client').click({ button: 'right', position: { x: 4, y: 150 } });
  await game.open('A1');
  await game.flag('C1');
  expect(await prevented.jsonValue()).toEqual([true, true, true, true]);
});

test('a screen reader is told of the last move once the mouse rests', async ({ game, page }) => {
  await game.stopTime();
  await game.visit(A);
  await game.open('C3');
  await page.clock.runFor(400);
  await game.flag('A1');
  await page.clock.runFor(400);
  await expect(game.speech).not.toContainText(/A1|C3/);
  await page.clock.runFor(100);
  await expect(game.speech).toHaveText('A1, flagged. 1 mine left');
  await game.press('z');
  await expect(game.speech).toHaveText('Move undone');
});
