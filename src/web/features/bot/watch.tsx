import { computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { say } from '../../board/speech.ts';
import { newGame } from '../../game/commands.ts';
import { session } from '../../game/current.ts';
import { pausedByPlayer } from '../../game/pause.ts';
import { inBackground } from '../../shell/notices.ts';
import { Strip, showStrip } from '../../shell/widgets/strip.tsx';
import { area } from '../../shell/words.ts';
import { markAssisted } from '../coach/advice.ts';
import { movesASecond, playGame } from './play.ts';

const words = area('bot');
const SPEEDS = [1, 2, 5, 10, 20, 50, 100];

const current = signal<AbortController | undefined>(undefined);

export const botPlaying = computed(() => current.value !== undefined);

export function toggleBot(): void {
  if (!current.value) return startBot();
  current.value.abort();
  say(words.value.stopped);
}

function startBot(): void {
  if (session.value.behind) return;
  if (session.value.game.isOver) newGame();
  const watched = session.value;
  // A game that the bot begins is not the player's, so its loss must not end their streak.
  if (!watched.game.layout) watched.note({ practice: true });
  markAssisted(watched);
  pausedByPlayer.value = false;

  const run = new AbortController();
  const hideStrip = showStrip(<BotStrip />);
  current.value = run;
  run.signal.addEventListener('abort', () => {
    current.value = undefined;
    hideStrip();
  });
  say(words.value.playing);
  void inBackground(playGame(run)).then(() => run.abort());
}

function BotStrip(): VNode {
  const { playing, stop, speed } = words.value;
  const reading = words.value.movesASecond({ moves: movesASecond.value });
  return (
    <Strip label={playing} endLabel={stop} onEnd={toggleBot}>
      <label for="bot-speed">{speed}</label>
      <input
        id="bot-speed"
        type="range"
        max={SPEEDS.length - 1}
        value={SPEEDS.indexOf(movesASecond.value)}
        aria-valuetext={reading}
        onInput={({ currentTarget }) => (movesASecond.value = SPEEDS[currentTarget.valueAsNumber])}
        onKeyDown={keepSliderKeys}
      />
      <span class="reading" aria-hidden="true">
        {reading}
      </span>
    </Strip>
  );
}

/** The board would take these for its cursor. */
function keepSliderKeys(event: KeyboardEvent): void {
  if (/^(Arrow|Page|Home|End)/.test(event.key)) event.stopPropagation();
}
