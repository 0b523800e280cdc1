import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { checkLevel, LONGEST_SIDE } from '../../../engine/level.ts';
import { checkCountdown } from '../../../play/clock.ts';
import { newGameWith, session } from '../../game/current.ts';
import { closeDialog } from '../../shell/open-dialog.ts';
import { settings } from '../../shell/settings.ts';
import { Button, Problem } from '../../shell/widgets/controls.tsx';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { area, describeError, text } from '../../shell/words.ts';

const words = area('settings');

interface Props<Name extends string> {
  readonly title: string;
  readonly intro: string;
  readonly labels: Record<Name, string>;
  readonly initial: Record<Name, number>;
  /** Throws to refuse the numbers. The form then says why, and stays open. */
  readonly start: (numbers: Record<Name, number>) => void;
}

/** Asks for a few numbers, and starts a game with them. */
function NumberForm<Name extends string>(props: Props<Name>): VNode {
  const { title, intro, labels, initial, start } = props;
  const names = Object.keys(labels) as Name[];
  const numbers = useSignal(initial);
  const problem = useSignal('');

  const submit = (): void => {
    const empty = names.find((name) => Number.isNaN(numbers.value[name]));
    if (empty) {
      problem.value = words.value.form.needsNumber({ field: labels[empty] });
      return;
    }
    try {
      start(numbers.value);
      closeDialog();
    } catch (error) {
      problem.value = describeError(error);
    }
  };

  const buttons = (
    <>
      <Button type="submit">{words.value.form.start}</Button>
      <Button onClick={closeDialog}>{text.value.cancel}</Button>
    </>
  );
  return (
    <Dialog title={title} buttons={buttons} onSubmit={submit}>
      <p>{intro}</p>
      {names.map((name) => (
        <label class="field" key={name}>
          {labels[name]}
          <input
            type="number"
            inputMode="numeric"
            defaultValue={initial[name]}
            onInput={({ currentTarget }) => {
              numbers.value = { ...numbers.value, [name]: currentTarget.valueAsNumber };
            }}
          />
        </label>
      ))}
      <Problem>{problem.value}</Problem>
    </Dialog>
  );
}

export function CustomDialog(): VNode {
  return (
    <NumberForm
      {...words.value.custom}
      intro={words.value.custom.intro({ limit: LONGEST_SIDE })}
      initial={session.choice.level}
      start={(level) => newGameWith({ level: checkLevel(level) })}
    />
  );
}

export function CountdownDialog(): VNode {
  return (
    <NumberForm
      {...words.value.countdown}
      initial={{ seconds: settings.peek().countdownSeconds }}
      start={({ seconds }) =>
        newGameWith({ clockMode: 'countdown', countdownSeconds: checkCountdown(seconds) })
      }
    />
  );
}
