import { seededRandom } from '../dealer/random.ts';
import { formatLevel } from '../engine/level.ts';
import { figuresFrom } from '../play/figures.ts';
import { Game } from '../play/game.ts';
import { resultOf } from '../play/result.ts';
import type { Recording } from '../play/setup.ts';
import { packLog } from './packed-log.ts';
import type { StoredGame } from './stored-game.ts';

/** A replay from a file, as a game of the history. The same replay always gets the same id. */
export function importedGame(recording: Recording, date: number): StoredGame {
  const { player, statedTimeMs } = recording;
  const game = new Game(recording.setup, recording.log);
  const { setup } = game;
  const log = packLog(game.log);
  const circumstances = { practice: true, assisted: false, abandoned: !game.isOver };
  const end = game.log.at(-1)?.time ?? 0;
  const result = resultOf(game, circumstances, end);
  const timeMs = Math.max(0, Math.round(statedTimeMs ?? result.timeMs));
  const summary = {
    id: fingerprint([formatLevel(setup.level), game.layout?.isMine.join(''), log.join()].join()),
    result: { ...result, ...figuresFrom(game.tally), timeMs, date },
    circumstances,
    imported: { player, statedTimeMs },
    time: Math.max(0, Math.round(end)),
    length: game.log.length,
  };
  return { summary, setup, log };
}

/** `crypto.subtle` would do, but a page served over plain HTTP has none. */
function fingerprint(text: string): string {
  const random = seededRandom(text);
  return `imported-${Array.from({ length: 20 }, () => random(36).toString(36)).join('')}`;
}
