import type { VNode } from 'preact';
import type { DailyTag } from '../../../play/daily.ts';
import { status } from '../../game/current.ts';
import { Strip } from '../../shell/widgets/strip.tsx';
import { area } from '../../shell/words.ts';
import { describeDay } from './describe.ts';
import { showDaily } from './show-daily.ts';

const words = area('daily');

export function DailyStrip({ daily }: { daily: DailyTag }): VNode {
  const { title, begin, calendar, showResult } = words.value;
  const isOver = status.value === 'won' || status.value === 'lost';
  return (
    <Strip
      label={title}
      endLabel={isOver ? showResult : calendar}
      onEnd={() => showDaily(daily.day)}
    >
      <p>
        <b>
          {title} · {describeDay(daily.day, { dateStyle: 'medium' })}
        </b>
        <br />
        {status.value === 'ready' && begin}
      </p>
    </Strip>
  );
}
