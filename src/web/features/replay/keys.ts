import { clamp } from '../../../engine/clamp.ts';
import { keyName } from '../../board/key-input.ts';
import { SPEEDS, speed, type Viewer } from './viewer.ts';

type Keys = Record<string, (() => void) | undefined>;

const LEAP_MS = 5000;

/** Takes the viewer's keys before the board can. Gives the way to stop. */
export function followViewerKeys(viewer: Viewer, close: () => void): () => void {
  const toggle = (): void => viewer.togglePlaying();
  const leap = (way: number) => (): void => viewer.seekTime(viewer.playback.timeMs + way * LEAP_MS);
  const anywhere: Keys = {
    ' ': toggle,
    p: toggle,
    pause: toggle,
    ',': () => viewer.step(-1),
    '.': () => viewer.step(1),
    j: leap(-1),
    l: leap(1),
    '[': () => changeSpeed(-1),
    ']': () => changeSpeed(1),
    home: () => viewer.goTo(0),
    end: () => viewer.goTo(Infinity),
    escape: close,
  };
  // On the board the arrows still move the cursor, which is how a screen reader explores it.
  const inControls: Keys = {
    ...anywhere,
    arrowleft: anywhere[','],
    arrowright: anywhere['.'],
    arrowdown: anywhere['['],
    arrowup: anywhere[']'],
  };

  const press = (event: KeyboardEvent): void => {
    const { target } = event;
    if (!(target instanceof Element) || target.closest('dialog, [role=menubar]')) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    const key = keyName(event);
    if (target.closest('select') && /^( |enter|arrow|home|end)/.test(key)) {
      return event.stopPropagation();
    }
    const run = (target.closest('.replay') ? inControls : anywhere)[key];
    if (!run || (key === ' ' && target.closest('button'))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || run !== toggle) run();
  };
  addEventListener('keydown', press, true);
  return () => removeEventListener('keydown', press, true);
}

function changeSpeed(steps: number): void {
  speed.value = SPEEDS[clamp(SPEEDS.indexOf(speed.peek()) + steps, 0, SPEEDS.length - 1)];
}
