import type { ComponentChildren, VNode } from 'preact';
import './learn.css';

interface Props {
  readonly board: VNode;
  /** Stands above the words, and is not read out when it changes. */
  readonly note: string;
  /** For a board of a few rows. */
  readonly isLow?: boolean;
  readonly children: ComponentChildren;
}

/** A board, and what is being said about it. */
export function Workbench({ board, note, isLow, children }: Props): VNode {
  return (
    <div class={isLow ? 'workbench low' : 'workbench'}>
      {board}
      <div class="telling" tabIndex={0}>
        <small>{note}</small>
        <div aria-live="polite">{children}</div>
      </div>
    </div>
  );
}

interface ActionProps {
  readonly label: string;
  /** Left out while there is nothing to do. The button stays, and so keeps the focus. */
  readonly run?: () => void;
  readonly isMain?: boolean;
  /** Changes when the button's meaning does, so that a double click does only one thing. */
  readonly step?: string;
}

export function Action({ label, run, isMain, step }: ActionProps): VNode {
  return (
    <button
      type="button"
      class={isMain ? 'button onward' : 'button'}
      aria-disabled={!run}
      data-step={step}
      onClick={run}
    >
      {label}
    </button>
  );
}
