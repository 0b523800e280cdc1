import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board, Overlay } from '../../../board/board.ts';
import type { Click } from '../../../coach/speed/clicks.ts';
import { pointOf } from '../../../play/input.ts';
import { Playback } from '../../../play/playback.ts';
import type { Recording } from '../../../play/setup.ts';
import { inBackground } from '../../shell/notices.ts';
import { BoardView } from '../../shell/widgets/board-view.tsx';
import { Choice } from '../../shell/widgets/controls.tsx';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { useLifetime, useLoaded } from '../../shell/widgets/hooks.ts';
import { area } from '../../shell/words.ts';
import { askAbout } from '../../solver/ask-about.ts';
import { pathOverlay, timeOverlay, wasteOverlay } from './maps.ts';
import { MAP_CELL_SIZES, RouteView } from './route-view.tsx';
import './maps.css';

const words = area('maps');
const VIEWS = ['time', 'path', 'waste', 'route'] as const;

const shown = signal<(typeof VIEWS)[number]>('time');

export function MapsDialog({
  recording,
  showsRoute,
}: {
  recording: Recording;
  showsRoute?: boolean;
}): VNode {
  const said = words.value;
  const open = useLifetime();
  useMemo(() => showsRoute && (shown.value = 'route'), []);
  const clicks = useLoaded(() => inBackground(askAbout('listClicks', recording, open)));
  const playback = useMemo(() => new Playback(recording), []);
  const view = shown.value;
  return (
    <Dialog title={said.title} wide kind="maps-dialog">
      <Choice
        label={said.show}
        value={view}
        options={VIEWS.map((each) => [each, said.views[each]])}
        onChange={(each) => (shown.value = each)}
      />
      {!clicks && <p>{said.working}</p>}
      {clicks && view === 'route' && <RouteView playback={playback} clicks={clicks} />}
      {clicks && view !== 'route' && (
        <MapView key={view} view={view} playback={playback} clicks={clicks} />
      )}
    </Dialog>
  );
}

interface MapProps {
  readonly view: 'time' | 'path' | 'waste';
  readonly playback: Playback;
  readonly clicks: readonly Click[];
}

function MapView({ view, playback, clicks }: MapProps): VNode {
  const { notes } = words.value;
  playback.seekPlace(Infinity);
  const played = playback.recording.log.slice(clicks[0]?.input, playback.place);
  const mount = (board: Board): (() => void) => {
    const add = <Data,>(overlay: Overlay<Data>, data: Data): (() => void) => {
      const { show, remove } = board.addOverlay(overlay);
      show(data);
      return remove;
    };
    if (view === 'path')
      return add(
        pathOverlay(),
        played.flatMap((input) => pointOf(input) ?? []),
      );
    return add(view === 'time' ? timeOverlay() : wasteOverlay(), clicks);
  };
  const count = (wanted: Click['kind']): number =>
    clicks.filter(({ kind }) => kind === wanted).length;
  const note = {
    time: notes.time,
    path: played.some(({ kind }) => kind === 'move') ? notes.path : notes.noPath,
    waste: notes.waste({ wasted: count('waste'), idle: count('idle-flag') }),
  }[view];
  return (
    <>
      <p>{note}</p>
      <div class="maps">
        <BoardView
          position={playback.position}
          lights={{}}
          cellSizes={MAP_CELL_SIZES}
          onAction={() => false}
          mayTurn
          onMount={mount}
        />
      </div>
    </>
  );
}
