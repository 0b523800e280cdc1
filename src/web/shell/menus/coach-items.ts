import { analyseGame } from '../../features/analysis/show-analysis.ts';
import { botPlaying, toggleBot } from '../../features/bot/watch.tsx';
import { chancesShown, toggleChances } from '../../features/chances/overlay.tsx';
import { explainCell, nextHint } from '../../features/hints/hints.tsx';
import { reviewGame } from '../../features/replay/review-game.ts';
import { session, watchGame } from '../../game/current.ts';
import { showDialog } from '../open-dialog.ts';
import { area, text } from '../words.ts';
import type { MenuItem } from './menu-items.ts';

const words = area('menus');

export function coachItems(): MenuItem[][] {
  const { explain, chances, watchBot } = words.value;
  const game = watchGame();
  const inReplay = session.value.behind !== undefined;
  return [
    [
      { label: text.value.hint, key: 'H', run: nextHint },
      { label: explain, key: 'W', run: explainCell },
    ],
    [
      {
        kind: 'checkbox',
        label: chances,
        key: 'C',
        checked: chancesShown.value,
        run: toggleChances,
      },
      {
        kind: 'checkbox',
        label: watchBot,
        key: 'B',
        checked: botPlaying.value,
        run: toggleBot,
        disabled: inReplay,
      },
    ],
    [
      {
        label: words.value.replay,
        run: reviewGame,
        disabled: inReplay || !game.isOver,
      },
      { label: words.value.analysis, run: analyseGame },
      {
        label: words.value.lessons,
        run: () =>
          showDialog(import('../../features/learn/course.tsx').then((module) => module.Course)),
      },
    ],
  ];
}
