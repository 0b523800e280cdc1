import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Attempt, streaksOf } from '../../../play/daily.ts';
import type { Day } from '../../../play/days.ts';
import { playDaily, readAttempts } from '../../../session/daily.ts';
import { session } from '../../game/current.ts';
import { inBackground } from '../../shell/notices.ts';
import { closeDialog } from '../../shell/open-dialog.ts';
import { Button } from '../../shell/widgets/controls.tsx';
import { CopyBox } from '../../shell/widgets/copy-box.tsx';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { useLoaded } from '../../shell/widgets/hooks.ts';
import { area, text } from '../../shell/words.ts';
import { ask } from '../../solver/ask.ts';
import { Calendar } from './calendar.tsx';
import { describeAttempt, describeDay, resultToCopy } from './describe.ts';

const words = area('daily');

export function DailyDialog({ day }: { day: Day | undefined }): VNode {
  const said = words.value;
  const { today } = session;
  const [chosen, choose] = useState(day ?? today);
  const loaded = useLoaded(() => readAttempts(session));
  const attempts = loaded ?? new Map<Day, Attempt>();
  const attempt = attempts.get(chosen);
  const isOver = attempt !== undefined && attempt.standing !== 'unfinished';
  const { current, longest } = streaksOf(attempts, today);
  const play = (): void => {
    const playing = playDaily(session, chosen, () => ask('daily', [chosen]));
    void inBackground(playing).then(closeDialog);
  };

  const buttons = (
    <>
      <Button type="submit">{isOver ? said.practise : attempt ? said.goOn : said.play}</Button>
      <Button onClick={closeDialog}>{text.value.close}</Button>
    </>
  );
  return (
    <Dialog title={said.title} buttons={buttons} onSubmit={play}>
      <p>{said.about}</p>
      <Calendar today={today} chosen={chosen} attempts={attempts} onChoose={choose} onPlay={play} />
      <p>
        <b>{describeDay(chosen, { dateStyle: 'medium' })}</b> · {loaded && describeAttempt(attempt)}
      </p>
      {isOver && (
        <CopyBox
          key={chosen}
          label={said.result}
          content={{ text: resultToCopy(chosen, attempt, chosen === today ? current : 0) }}
        />
      )}
      <p>
        {loaded && said.streak({ current, longest })}
        <small>{said.rules}</small>
      </p>
    </Dialog>
  );
}
