import { percent } from '../../play/percent.ts';
import { cellName } from '../../engine/grid.ts';
import { describeLevelIn, describeTimeIn } from '../../play/describe.ts';
import { causeOf } from '../cause.ts';
import type { Keeper } from './keeper.ts';
import type { Table } from './table.ts';
import { isAtSea } from './tiles.ts';

const PARTING = ' · ';

/** What is being played, and how it stands. */
export function headlineOf({ sitting, words, paused, setRecord }: Table): string {
  const { game, circumstances } = sitting;
  const { clock, rule, layout } = game.setup;
  const isCountdown = clock.mode === 'countdown';
  const loss = game.timedOut ? words.timeUp : words.lost;
  const outcome = [
    game.status === 'won' ? words.won : loss,
    clock.mode !== 'untimed' && describeTimeIn(words, game.elapsed()),
    setRecord && (isCountdown ? words.bestScore : words.bestTime),
  ];
  const kind = [
    describeLevelIn(words, game.position),
    !layout && words.rules[rule].name,
    game.grade && words.grades[game.grade],
  ];
  const known = circumstances.tag ? words.terminal.daily : circumstances.practice && words.practice;
  return [
    ...(game.isOver ? outcome : kind),
    paused && words.paused,
    isCountdown && words.score({ score: game.score }),
    circumstances.assisted || game.undos > 0 ? words.assisted : known,
  ]
    .filter(Boolean)
    .join(PARTING);
}

/** The one thing that is most worth saying under the board. */
export function messageOf(table: Table, { trouble, folder }: Keeper): string {
  const { words, stage, chances, remark, hasMoreToSay } = table;
  const { terminal, notices } = words;
  if (table.paused) return '';
  if (stage) return hasMoreToSay ? `${stage.text} ${terminal.more}` : stage.text;
  if (remark)
    return table.sitting.game.isOver && hasMoreToSay ? `${remark} ${terminal.showProof}` : remark;
  if (chances?.best) {
    const { position } = table.sitting.game;
    const sea = chances.mineChance.find((_, index) => isAtSea(position, index));
    const best = terminal.bestMove({
      cell: cellName(chances.best),
      chance: percent(chances.best.mineChance),
    });
    return sea === undefined ? best : best + terminal.elsewhere({ chance: percent(sea) });
  }
  if (trouble instanceof Error) return terminal.cannotSave({ cause: causeOf(trouble), folder });
  if (trouble) return trouble === 'newer' ? terminal.newerData : notices.damaged;
  return table.sitting.game.status === 'ready' ? terminal.moving : '';
}
