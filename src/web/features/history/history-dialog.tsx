import { signal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { area } from '../../shell/words.ts';
import { type Player, THIS_PLAYER } from '../../storage/lists.ts';
import { BackupView } from './backup-view.tsx';
import { RecordTables } from './best-times.tsx';
import { ChartsView } from './charts-view.tsx';
import { clearFilters, GameList } from './game-list.tsx';
import { MilestonesView } from './milestones-view.tsx';
import { chosenPlayer, PlayerChoice, shownPlayer, usePlayers } from './players.tsx';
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

const BY_PLAYER: ReadonlySet<ViewName> = new Set(['games', 'records', 'charts']);

interface Props {
  readonly shown?: ViewName;
  /** With `games`: whose to list. This player's if left out. */
  readonly player?: string;
}

export function HistoryDialog({ shown, player: asked }: Props): VNode {
  useLayoutEffect(() => {
    if (shown) shownView.value = shown;
    if (shown !== 'games') return;
    chosenPlayer.value = asked ?? THIS_PLAYER;
    clearFilters();
  }, [shown, asked]);
  const view = shownView.value;
  // A backup can bring more players.
  const players = usePlayers([view === 'backup']);
  const player = players ? shownPlayer(players) : THIS_PLAYER;
  const View: FunctionComponent<{ player: Player }> = VIEWS[view];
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
        {view === 'games' && <UnfinishedGames />}
        {BY_PLAYER.has(view) && players && players.names.length > 0 && (
          <PlayerChoice players={players} player={player} />
        )}
        {/* The key keeps one player's games from lingering under another's name. */}
        {players && <View key={JSON.stringify(player)} player={player} />}
      </div>
    </Dialog>
  );
}
