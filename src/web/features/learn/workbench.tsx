import type { ComponentChildren, VNode } from 'preact';
import { indexAt, NO_CELL } from '../../../engine/grid.ts';
import type { Position } from '../../../engine/position.ts';
import type { PointedAction } from '../../../play/input.ts';
import type { Lights } from '../../../play/view.ts';
import { BoardView } from '../../shell/widgets/board-view.tsx';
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

export type Wish = 'open' | 'mark';

interface SmallBoardProps {
  readonly position: Position;
  readonly lights: Lights;
  readonly onPlay: (index: number, wish: Wish) => void;
}

const CELL_SIZES = { smallest: 28, largest: 40, scrolled: 31 };

const WISHES: Partial<Record<PointedAction['kind'], Wish>> = {
  open: 'open',
  chord: 'open',
  'left-up': 'open',
  mark: 'mark',
  'right-down': 'mark',
};

/** A lesson's board, where a move is a wish that the lesson may refuse. */
export function SmallBoard({ position, lights, onPlay }: SmallBoardProps): VNode {
  const play = (action: PointedAction): boolean => {
    const index = indexAt(position, action);
    const wish = WISHES[action.kind];
    if (wish && index !== NO_CELL) onPlay(index, wish);
    return true;
  };
  return <BoardView position={position} lights={lights} cellSizes={CELL_SIZES} onAction={play} />;
}
