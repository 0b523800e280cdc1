import { effect, signal } from '@preact/signals-core';
import { create } from '../../../board/dom.ts';
import type { GameFigures } from '../../../play/statistics.ts';
import { ended, session } from '../../game/current.ts';
import { runCommand } from '../../shell/commands.ts';
import { onPress, part } from '../../shell/dom.ts';
import { inBackground } from '../../shell/notices.ts';
import { text } from '../../shell/words.ts';
import { decimal, percent } from './numbers.ts';
import './unfold.css';

const figures = signal<GameFigures | undefined>(undefined);

/** Ends a finished game's status line with one figure, which unfolds into them all. */
export function mountResultLine(): void {
  const said = part('.status-line > span');
  const button = create('button', { class: 'unfold' });
  onPress(button, () => void runCommand('figures', session.game.recording));
  effect(() => {
    const game = ended.value;
    if (!game) return undefined;
    // In the worker, so that a restart never waits for a large board to be measured.
    const stale = new AbortController();
    const measure = async (): Promise<void> => {
      const { ask } = await import('../../solver/ask.ts');
      const measured = await ask('measure', [game.recording], stale.signal);
      if (!stale.signal.aborted) figures.value = measured;
    };
    void inBackground(measure());
    return () => {
      stale.abort();
      figures.value = undefined;
    };
  });
  effect(() => {
    if (!figures.value) return button.remove();
    button.textContent = summarise(figures.value);
    button.title = text.value.unfold;
    button.ariaLabel = button.textContent;
    said.append(button);
  });
  // A long result on a small phone leaves no room for the figure, but the way to the rest stays.
  new ResizeObserver(() => {
    if (said.offsetHeight <= part('.status-line').clientHeight) return;
    requestAnimationFrame(() => (button.textContent = '…'));
  }).observe(said);
}

function summarise({ outcome, completion, bbbv, bbbvPerSecond }: GameFigures): string {
  if (outcome !== 'won') return text.value.solved({ share: percent(completion) });
  const isTimed = session.game.setup.clock.mode !== 'untimed';
  return isTimed && bbbvPerSecond !== null ? `${decimal(bbbvPerSecond)} 3BV/s` : `3BV ${bbbv}`;
}
