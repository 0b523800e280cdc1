import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameHabit } from '../../../coach/speed/describe.ts';
import type { HabitName } from '../../../coach/speed/habits.ts';
import { randomSeed } from '../../../play/setup.ts';
import { runCommand } from '../../shell/commands.ts';
import { Button } from '../../shell/widgets/controls.tsx';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { area } from '../../shell/words.ts';
import { BoardDrill } from './board-drill.tsx';
import { addRun, describeRuns, describeScore, measureOf, runsOf } from './drill-runs.ts';
import { TimedDrill } from './timed-drill.tsx';
import './speed.css';

const words = area('speed');

export function DrillDialog({ habit }: { habit: HabitName }): VNode {
  const said = words.value;
  const [run, setRun] = useState<{ seed: string; score?: number }>(() => ({ seed: randomSeed() }));
  const { seed, score } = run;
  const Drill = measureOf(habit) === 'time' ? TimedDrill : BoardDrill;
  const finish = (reached: number): void => {
    addRun(habit, reached);
    setRun({ seed, score: reached });
  };
  const leave = (): void => void runCommand('speedReport');
  const again = (): void => setRun({ seed: randomSeed() });
  const buttons = (
    <>
      <Button onClick={leave}>{said.back}</Button>
      <Button class={score === undefined ? '' : 'primary'} onClick={again}>
        {said.again}
      </Button>
    </>
  );
  return (
    <Dialog
      title={said.drillOf({ habit: nameHabit(said, habit) })}
      kind="exercise"
      wide
      buttons={buttons}
      onCancel={leave}
      onSubmit={() => score === undefined || again()}
    >
      {score === undefined ? (
        <Drill key={seed} habit={habit} seed={seed} onFinish={finish} />
      ) : (
        <div class="drill-result" role="status" tabIndex={-1} ref={(element) => element?.focus()}>
          <b>{describeScore(habit, score)}</b>
          <p>{runsOf(habit).length > 1 ? describeRuns(habit) : said.firstRun}</p>
        </div>
      )}
    </Dialog>
  );
}
