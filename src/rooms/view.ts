import type { Member } from './members.ts';
import type { PlayerView, RoomView } from './replies.ts';
import type { Room } from './room.ts';

/** What only a server knows of a room. */
export interface Attendance {
  readonly present: ReadonlySet<number>;
  readonly host: number;
  readonly now: number;
}

/** The room as one load of one player's page may see it. */
export function viewOf(room: Room, you: number, run: string, attendance: Attendance): RoomView {
  const { id, mode, round, members, knownTo, problem } = room;
  const { present, host, now } = attendance;
  const { level, rule, grade, lives } = room.settings;
  const playerOf = ({ id: player, colour, name, points, hasLeft }: Member): PlayerView => ({
    id: player,
    colour,
    name,
    points,
    presence: hasLeft ? 'left' : present.has(player) ? 'here' : 'away',
    standing: round.standings.get(player),
  });
  const until = room.endedAt ?? now;
  return {
    id,
    mode,
    settings: { level, rule, grade, lives },
    you,
    host,
    knownTo,
    problem,
    players: members.all
      .map(playerOf)
      .filter(
        ({ presence, standing }) =>
          presence !== 'left' || (standing && standing.opened + standing.hits > 0),
      ),
    round: room.roundNumber,
    phase: round.phase,
    elapsedMs: until - (round.startedAt ?? until),
    ...round.boardOf(you),
    settled: members.get(you).settled.get(run) ?? 0,
  };
}
