import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import './options.css';

interface Props<Value> {
  readonly legend: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, name: string, note?: string])[];
  readonly onChange: (value: Value) => void;
}

/** Radio buttons that look like tiles, each with a line that explains it. */
export function Options<Value>({ legend, value, options, onChange }: Props<Value>): VNode {
  const group = useId();
  return (
    <fieldset class="options">
      <legend>{legend}</legend>
      {options.map(([option, name, note]) => (
        <label key={name}>
          <input
            type="radio"
            name={group + legend}
            aria-label={name}
            aria-description={note}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>
            <b>{name}</b>
            {note && <small>{note}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
