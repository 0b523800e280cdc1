import { recordToJson } from '../formats/backup/records.ts';
import { packLog } from '../formats/packed-log.ts';
import type { RoomMode } from '../formats/stored-game.ts';
import { figuresFrom } from '../play/figures.ts';
import { resultOf } from '../play/result.ts';
import type { Members } from './members.ts';
import { compareRacers } from './race-scores.ts';
import type { Round } from './round.ts';

export interface Ending {
  readonly mode: RoomMode;
  /** Tells this game from every other. */
  readonly id: string;
  readonly date: number;
  readonly hadHint: boolean;
}

/** A round that is over as each player's history will hold it, by player. It counts as practice. */
export function finishedGames(round: Round, members: Members, ending: Ending): Map<number, object> {
  const { mode, id, date, hadHint } = ending;
  const ranked = [...round.standings].sort(([, a], [, b]) => compareRacers(a, b));
  const players = ranked.map(([player, standing]) => ({
    name: members.get(player).name,
    ...standing,
  }));
  const games = new Map<number, object>();
  ranked.forEach(([player], you) => {
    const game = round.gameOf(player);
    if (!game?.layout) return;
    const circumstances = { practice: true, assisted: hadHint, abandoned: !game.isOver };
    const time = game.log.at(-1)?.time ?? 0;
    // The undoing of a mine is the room's rule, and no help.
    const result = { ...resultOf(game, circumstances, time), assisted: hadHint };
    const summary = {
      id: `${id}-${player}`,
      result: { ...result, ...figuresFrom(game.tally), date },
      circumstances,
      room: { mode, you, players },
      time,
      length: game.log.length,
    };
    games.set(
      player,
      recordToJson({ kind: 'game', summary, setup: game.setup, log: packLog(game.log) }),
    );
  });
  return games;
}
