import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { kindOf, racesOf, type Summary } from '../../../formats/stored-game.ts';
import { parseDailyTag } from '../../../play/daily-tag.ts';
import { joinParts } from '../../../play/describe.ts';
import { speedOf } from '../../../play/figures.ts';
import { groupKey } from '../../../play/records.ts';
import { describeDate } from '../../shell/dates.ts';
import { Button, Choice } from '../../shell/widgets/controls.tsx';
import { useLoaded } from '../../shell/widgets/hooks.ts';
import { area, describeLevel, describeTime, text } from '../../shell/words.ts';
import type { Filter, Shown } from '../../storage/game-rows.ts';
import { listGames, listGroups } from '../../storage/read-games.ts';
import { byLevel, describeGroup, replayStored } from './listed-games.ts';

const words = area('history');
const PAGE = 50;

interface Query extends Filter {
  /** As a date field gives it, or empty. */
  readonly until: string;
  readonly count: number;
}

const query = signal<Query>({ shown: 'all', until: '', count: PAGE });

export function narrow(changes: Partial<Query>): void {
  query.value = { ...query.peek(), count: PAGE, ...changes };
}

/** With one more than is shown, which tells whether there are more. */
function load({ count, until, ...filter }: Query): Promise<Summary[] | undefined> {
  const endOfDay = new Date(`${until}T23:59:59.999`).getTime();
  return listGames(filter, count + 1, Number.isNaN(endOfDay) ? Infinity : endOfDay);
}

export function GameList(): VNode {
  const said = words.value;
  const asked = query.value;
  const groups = useLoaded(() => listGroups('all'));
  const games = useLoaded(() => load(asked), [asked]);
  if (groups?.length === 0) return <p>{said.noGames}</p>;
  const levels = [...(groups ?? [])].sort(byLevel);
  return (
    <>
      <div class="history-filters">
        <Choice<string | undefined>
          label={said.level}
          value={asked.group}
          options={[
            [undefined, said.anyLevel],
            ...levels.map((group) => [groupKey(group), describeGroup(group)] as const),
          ]}
          onChange={(group) => narrow({ group })}
        />
        <Choice
          label={said.show}
          value={asked.shown}
          options={Object.entries(said.shown) as [Shown, string][]}
          onChange={(shown) => narrow({ shown })}
        />
        <label>
          <small>{said.until}</small>
          <input
            type="date"
            value={asked.until}
            onChange={({ currentTarget }) => narrow({ until: currentTarget.value })}
          />
        </label>
      </div>
      {games?.length === 0 && <p>{said.noMatch}</p>}
      {games && games.length > 0 && (
        <table class="history-games whole-words">
          <thead>
            <tr>
              <th>{said.game}</th>
              <th>{said.result}</th>
              <th>{said.time}</th>
              <th>
                <span class="unseen">{said.replay}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {games.slice(0, asked.count).map((game, place) => (
              <GameRow key={game.id} game={game} id={`listed-${place}`} />
            ))}
          </tbody>
        </table>
      )}
      {games && games.length > asked.count && (
        <Button onClick={() => narrow({ count: asked.count + PAGE })}>{said.more}</Button>
      )}
    </>
  );
}

function GameRow({ game, id }: { game: Summary; id: string }): VNode {
  const said = words.value;
  const { result, imported, circumstances } = game;
  const kind = kindOf(game);
  const speed = speedOf(result);
  const isDaily = parseDailyTag(circumstances.tag) !== undefined;
  const { rival } = circumstances;
  const isWon = result.outcome === 'won';
  const remarks = joinParts(
    ...racesOf(game).map(({ verdict, rival: { timeMs, won, assisted } }) =>
      said.race({ verdict, time: describeTime(timeMs), isWon: won, isAssisted: assisted }),
    ),
    isDaily
      ? said.daily
      : !rival && (kind === 'practice' || kind === 'imported') && said.shown[kind],
    result.assisted && !isWon && said.shown.assisted,
    isWon && !result.flagged && said.noFlags,
    result.clock.mode === 'countdown' && text.value.score(result),
  );
  return (
    <tr>
      <td id={id}>
        {imported ? describeLevel(result.level) : describeGroup(result)}{' '}
        <small>{describeDate(result.date, 'short')}</small>
        {imported?.player && (
          <small class="history-player">
            <bdi>{imported.player}</bdi>
          </small>
        )}
      </td>
      <td>
        <span class={result.outcome}>
          {isWon && result.assisted ? said.wonWithHelp : said.outcomes[result.outcome]}
        </span>{' '}
        <small>{remarks}</small>
      </td>
      <td>
        {describeTime(result.timeMs)}{' '}
        <small>{speed === undefined ? '' : `${speed.toFixed(2)} ${said.speed}`}</small>
      </td>
      <td>
        <button
          type="button"
          class="button history-play"
          title={said.replay}
          aria-label={said.replay}
          aria-describedby={id}
          onClick={() => void replayStored(game.id)}
        />
      </td>
    </tr>
  );
}
