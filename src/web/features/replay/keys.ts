import { clamp } from '../../../engine/grid.ts';
import type { Commands } from '../../shell/commands.ts';
import { SPEEDS, speed, type Viewer } from './viewer.ts';

const LEAP_MS = 5000;

/** While a replay is open, these come before the game's and the board's own keys. */
export function viewerCommands(viewer: Viewer, close: () => void): Commands {
  const leap = (way: number): void => viewer.seekTime(viewer.playback.timeMs + way * LEAP_MS);
  return {
    playOrPause: { keys: ['Space', 'P', 'Pause'], run: () => viewer.togglePlaying() },
    stepBack: { keys: [','], repeats: true, run: () => viewer.step(-1) },
    stepForward: { keys: ['.'], repeats: true, run: () => viewer.step(1) },
    leapBack: { keys: ['J'], repeats: true, run: () => leap(-1) },
    leapForward: { keys: ['L'], repeats: true, run: () => leap(1) },
    slower: { keys: ['['], repeats: true, run: () => changeSpeed(-1) },
    faster: { keys: [']'], repeats: true, run: () => changeSpeed(1) },
    toStart: { keys: ['Home'], run: () => viewer.goTo(0) },
    toEnd: { keys: ['End'], run: () => viewer.goTo(Infinity) },
    closeReplay: { keys: ['Escape'], run: close },
  };
}

/** Only among the controls: on the board the arrows move the cursor, for a screen reader. */
export function pressInControls(viewer: Viewer, event: KeyboardEvent): void {
  const run = {
    ArrowLeft: (): void => viewer.step(-1),
    ArrowRight: (): void => viewer.step(1),
    // The slider would take these to a time, where the first move has already been made.
    Home: (): void => viewer.goTo(0),
    End: (): void => viewer.goTo(Infinity),
    ArrowDown: (): void => changeSpeed(-1),
    ArrowUp: (): void => changeSpeed(1),
  }[event.key];
  const isModified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  if (!run || isModified || event.defaultPrevented || event.target instanceof HTMLSelectElement)
    return;
  event.preventDefault();
  run();
}

function changeSpeed(steps: number): void {
  speed.value = SPEEDS[clamp(SPEEDS.indexOf(speed.peek()) + steps, 0, SPEEDS.length - 1)];
}
