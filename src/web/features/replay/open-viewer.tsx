import { batch, effect, untracked } from '@preact/signals';
import { render, type VNode } from 'preact';
import { Playback } from '../../../play/playback.ts';
import type { Recording } from '../../../play/recording.ts';
import { focusBoard, frame } from '../../board/parts.ts';
import { say } from '../../board/speech.ts';
import { switchKeeping } from '../../game/commands.ts';
import { lastEffect, session } from '../../game/current.ts';
import { pausedByPlayer } from '../../game/pause.ts';
import { Session } from '../../game/session.ts';
import { create, part } from '../../shell/dom.ts';
import { closeDialog } from '../../shell/open-dialog.ts';
import { showStrip } from '../../shell/widgets/strip.tsx';
import { area } from '../../shell/words.ts';
import { chancesShown, toggleChances } from '../chances/overlay.tsx';
import { Caption, Controls } from './controls.tsx';
import { followViewerKeys } from './keys.ts';
import { PointerTrail } from './pointer-trail.tsx';
import { ReplaySession } from './replay-session.ts';
import { type ReplayOptions, Viewer } from './viewer.ts';
import './replay.css';

const words = area('replay');

/** Closes the replay that is open. */
let closeLast: (() => void) | undefined;

/** Puts a replay on the board, until it is closed or another game takes the board. */
export function openViewer(recording: Recording, { at }: ReplayOptions): void {
  const viewer = new Viewer(new Playback(recording));
  closeLast?.();
  closeDialog();
  const own = session.peek();
  const standIn = new ReplaySession(viewer.playback, own);
  const close = coverGame(own, standIn);
  if (at === undefined) viewer.playing.value = true;
  else viewer.goTo(at);

  const stops = [
    viewer.run(),
    followViewerKeys(viewer, close),
    showIn(frame, <PointerTrail viewer={viewer} />),
    showIn(part('.status-line'), <Caption recording={recording} />),
    showStrip(<Controls viewer={viewer} onPlayOn={() => playOn(viewer)} onClose={close} />),
    // Pause, from the menu, has no board to hide here.
    effect(() => {
      if (pausedByPlayer.value && session.value === standIn) {
        pausedByPlayer.value = viewer.playing.value = false;
      }
    }),
    effect(() => {
      if (session.value === standIn) return;
      closeLast = undefined;
      untracked(() => {
        for (const stop of stops) stop();
      });
    }),
  ];
  closeLast = close;
  say(words.value.opened);
}

/** Hands the board to a stand-in, which stops the game's clock. Gives the way back. */
function coverGame(own: Session, standIn: Session): () => void {
  const wasPaused = pausedByPlayer.peek();
  const hadChances = chancesShown.peek();
  const show = (next: Session, isPaused: boolean): void =>
    batch(() => {
      session.value = next;
      lastEffect.value = undefined;
      pausedByPlayer.value = isPaused;
    });
  show(standIn, false);
  if (own.isUnderWay) own.save();
  return () => {
    // Chances that were asked for in the replay would mark the game as assisted.
    if (chancesShown.peek() && !hadChances) toggleChances();
    show(own, wasPaused);
    focusBoard();
  };
}

function playOn({ playback }: Viewer): void {
  const { game, timeMs } = playback.branch();
  const practice = new Session(game, undefined, timeMs);
  practice.note({ practice: true });
  switchKeeping(practice);
  practice.save();
  focusBoard();
}

function showIn(parent: Element, content: VNode): () => void {
  const place = parent.appendChild(create('div', { class: 'replay-part' }));
  render(content, place);
  return () => {
    render(null, place);
    place.remove();
  };
}
