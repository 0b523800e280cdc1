import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { area } from '../../shell/words.ts';
import { BackupView } from './backup-view.tsx';
import { RecordTables } from './best-times.tsx';
import { ChartsView } from './charts-view.tsx';
import { GameList, narrow } from './game-list.tsx';
import { MilestonesView } from './milestones-view.tsx';
import { UnfinishedGames } from './unfinished-games.tsx';
import './history.css';

const words = area('history');
const VIEWS = {
  games: GameList,
  records: RecordTables,
  charts: ChartsView,
  milestones: MilestonesView,
  backup: BackupView,
};

type ViewName = keyof typeof VIEWS;

/** It outlives the dialog, as the filters do, so that a replay does not lose the player's place. */
const shownView = signal<ViewName>('games');

export function HistoryDialog({ shown }: { shown?: 'imported' | ViewName }): VNode {
  useLayoutEffect(() => {
    if (shown && shown !== 'imported') shownView.value = shown;
    if (shown !== 'imported') return;
    shownView.value = 'games';
    narrow({ shown, group: undefined, until: '' });
  }, [shown]);
  const View = VIEWS[shownView.value];
  return (
    <Dialog title={words.value.title} wide>
      <div class="history">
        <div class="history-views">
          {(Object.keys(VIEWS) as ViewName[]).map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === shownView.value}
              onClick={() => (shownView.value = name)}
            >
              {words.value.views[name]}
            </button>
          ))}
        </div>
        {View === GameList && <UnfinishedGames />}
        <View />
      </div>
    </Dialog>
  );
}
