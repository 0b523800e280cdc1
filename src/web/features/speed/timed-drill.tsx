import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type HabitName, patternIn } from '../../../coach/speed/habits.ts';
import { cellAt, cellName } from '../../../engine/grid.ts';
import { Tile } from '../../../engine/position.ts';
import { inBackground } from '../../shell/notices.ts';
import { useBoardFocus, useLifetime, useLoaded } from '../../shell/widgets/hooks.ts';
import { area } from '../../shell/words.ts';
import { askJob } from '../../solver/ask.ts';
import { SmallBoard, Workbench } from '../learn/workbench.tsx';

const words = area('speed');

export interface DrillProps {
  readonly habit: HabitName;
  readonly seed: string;
  readonly onFinish: (score: number) => void;
}

const MISS_MS = 2000;
/** A press that comes this soon after a new round is the second of a double click. */
const TOO_SOON_MS = 120;
/** So that a break does not spoil a run. */
const LONGEST_ROUND_MS = 30_000;

/** One position after another, each ended by a right cell. The first warms up, and is not timed. */
export function TimedDrill({ habit, seed, onFinish }: DrillProps): VNode {
  const said = words.value;
  const open = useLifetime();
  const rounds = useLoaded(async () => {
    const dealt = await inBackground(askJob('drillRounds', [habit, seed], open));
    return dealt && [dealt[dealt.length - 1], ...dealt];
  });
  const [state, setState] = useState<{ at: number; totalMs: number; missed?: number }>({
    at: 0,
    totalMs: 0,
  });
  const shownAt = useRef(0);
  useEffect(() => void (shownAt.current = performance.now()), [state.at]);
  useBoardFocus(rounds);
  if (!rounds) return <p>{said.preparing}</p>;

  const { at, totalMs, missed } = state;
  const { position, asks, answers } = rounds[at];
  const play = (index: number): void => {
    const ms = Math.min(LONGEST_ROUND_MS, performance.now() - shownAt.current);
    if (position.tiles[index] !== Tile.Covered && asks !== 'target') return;
    const add = (cost: number): number => (at === 0 ? 0 : totalMs + cost);
    if (!answers.includes(index)) {
      if (ms >= TOO_SOON_MS) setState({ at, totalMs: add(MISS_MS), missed: index });
    } else if (at + 1 < rounds.length) setState({ at: at + 1, totalMs: add(ms) });
    else onFinish(Math.round(add(ms) / (rounds.length - 1)));
  };
  const cells = missed === undefined ? undefined : answers.map((index) => cellAt(position, index));
  const pattern = patternIn(habit);
  return (
    <Workbench
      note={at === 0 ? said.warmUp : said.round({ round: at, rounds: rounds.length - 1 })}
      board={<SmallBoard position={position} lights={{ cells }} onPlay={play} />}
    >
      <p>
        <strong>{said.asks[asks]}</strong>
        {missed === undefined
          ? pattern && said.lookFor({ pattern })
          : said.missed({ cell: cellName(cellAt(position, missed)), seconds: MISS_MS / 1000 })}
      </p>
    </Workbench>
  );
}
