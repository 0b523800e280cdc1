import { test } from 'vitest';
import { A } from '../../browser/game-page.ts';
import { press } from '../../browser/release-page.ts';
import { markedStart, openRelease, pageHands } from './page-hands.ts';
import { Player } from './player.ts';
import { saveJson } from './release.ts';

const DAY = '2026-03-14';

test('links', async () => {
  const game = await openRelease();
  const { page } = game;
  await page.clock.install({ time: `${DAY}T12:00:00Z` });
  const hands = pageHands(game);
  const boards: object[] = [];

  /** A lost game shows all its mines, and a won one flags them. */
  const follow = async (link: string, start?: string) => {
    await game.visit(link);
    if (link === '#daily') await press(game, 'Play');
    const first = start ?? (await markedStart(game));
    const player = await Player.begin(hands, first);
    const { mine } = player;
    await player.move('open', mine);
    boards.push({ link, marked: !start, open: [first, mine], shows: await game.shows() });
  };
  const shared = async (group: string) => {
    await game.choose('game', 'Share…');
    const box = page.getByRole('group', { name: group }).getByRole('textbox');
    const { hash } = new URL(await box.inputValue());
    await game.press('Escape');
    return hash;
  };

  await follow('?level=expert&rule=safe&seed=abc', 'H8');
  await follow('?seed=%E9%9B%B7+1', 'E5');
  await follow('?level=7x6/8&rule=fair&seed=abc', 'A1');
  await follow('?level=beginner&grade=hard&seed=abc', 'E5');
  const graded = await shared('Board');
  await follow(graded);
  await follow(A, 'C3');
  await follow('?board=**.*/*.**/**.*', 'B2');
  await follow(await shared('Board'));
  await follow('#daily');

  await game.visit(A);
  const winner = await Player.begin(hands, 'C3');
  await page.clock.fastForward(600_000);
  await winner.win();
  const [ghost] = /\d+\.\d{3} s/.exec(await game.message.innerText()) ?? [];
  const challenge = { link: await shared('Challenge'), open: ['C3', 'B1'], ghost };

  const text = '8x2/3\n#1F2?###\n#112####';
  await game.choose('coach', 'Analysis Board…');
  await page.getByText('Paste, Copy or Share').click();
  await page.getByLabel('Paste a position').fill(text);
  await press(game, 'Load');
  const position = { link: new URL(await page.getByLabel('As a link').inputValue()).hash, text };

  saveJson(
    'links.json',
    { day: DAY, boards, graded: { link: graded, grade: 'Hard' }, challenge, position },
    2,
  );
});
