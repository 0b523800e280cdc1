import '@preact/signals';
import type { VNode } from 'preact';
import { changeSettings, type Settings, settings } from '../settings.ts';
import { area } from '../words.ts';

const words = area('settings');

interface Props {
  readonly label: string;
  readonly note?: string;
  readonly checked: boolean;
  readonly change: (on: boolean) => void;
}

export function Checkbox({ label, note, checked, change }: Props): VNode {
  return (
    <label class="field">
      <span>
        {label} {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => change(currentTarget.checked)}
      />
    </label>
  );
}

type SwitchName = Exclude<
  { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings],
  'marks'
>;

/** Turns a setting on or off at once. */
export function Switch({ name, note }: { name: SwitchName; note?: string }): VNode {
  return (
    <Checkbox
      label={words.value[name]}
      note={note}
      checked={settings.value[name]}
      change={(on) => changeSettings({ [name]: on })}
    />
  );
}
