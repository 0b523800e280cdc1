import type { VNode } from 'preact';
import { board } from '../../game/board.ts';
import { session } from '../../game/current.ts';
import { inBackground } from '../../shell/notices.ts';
import { Strip, showStrip } from '../../shell/widgets/strip.tsx';
import { area } from '../../shell/words.ts';
import { unpause } from './advice.ts';
import { movesASecond, playGame } from './bot.ts';
import { botPlaying } from './commands.ts';

const words = area('bot');
const SPEEDS = [1, 2, 5, 10, 20, 50, 100];

let running: AbortController | undefined;

export function toggleBot(): void {
  if (!botPlaying.value) return startBot();
  running?.abort();
  board.say(words.value.stopped);
}

function startBot(): void {
  if (session.game.isOver) session.newGame();
  // A game that the bot begins is not the player's, so its loss must not end their streak.
  if (!session.current.isUnderWay) session.current.note({ practice: true });
  session.markAssisted(true);
  unpause();

  const run = new AbortController();
  const hideStrip = showStrip(<BotStrip />);
  running = run;
  botPlaying.value = true;
  run.signal.addEventListener('abort', () => {
    botPlaying.value = false;
    hideStrip();
  });
  board.say(words.value.playing);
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
      />
      <span class="reading" aria-hidden="true">
        {reading}
      </span>
    </Strip>
  );
}
