import type { DOMAttributes } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { settings } from '../../shell/settings.ts';

export type Wish = 'open' | 'mark';

interface Press {
  timer?: ReturnType<typeof setTimeout>;
  wasLong?: boolean;
}

/** Gives each cell its handlers: a click or a tap opens, and a right click or a long press marks. */
export function usePresses(
  onPlay: (index: number, wish: Wish) => void,
): (index: number) => DOMAttributes<HTMLTableCellElement> {
  const press = useRef<Press>({});
  const stopTiming = (): void => clearTimeout(press.current.timer);
  useEffect(() => stopTiming, []);
  return (index) => ({
    onPointerDown({ pointerType, button }): void {
      stopTiming();
      press.current = {};
      if (button === 2) return onPlay(index, 'mark');
      if (pointerType === 'mouse') return;
      press.current.timer = setTimeout(() => {
        press.current.wasLong = true;
        onPlay(index, 'mark');
      }, settings.peek().longPressMs);
    },
    onPointerUp: stopTiming,
    onPointerCancel: stopTiming,
    onPointerLeave: stopTiming,
    onContextMenu: (event): void => event.preventDefault(),
    onClick(): void {
      if (!press.current.wasLong) onPlay(index, 'open');
      press.current.wasLong = false;
    },
  });
}
