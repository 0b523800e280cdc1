import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Board } from '../../../board/board.ts';
import { chancesOverlay } from '../../../board/overlays/chances.ts';
import { cellAt } from '../../../engine/grid.ts';
import { showOverlay } from '../../game/overlays.ts';
import { fillsPage } from '../../shell/media.ts';
import { stopAll, watch } from '../../shell/watch.ts';
import { BoardView } from '../../shell/widgets/board-view.tsx';
import { area } from '../../shell/words.ts';
import { type Advice } from '../../solver/methods.ts';
import { describeCellChance } from '../coach/describe-chances.ts';
import { draft, wasPainted } from './draft.ts';
import { paintAt, typeAt } from './editor-input.ts';
import { finding, reached } from './findings.ts';

const words = area('analysis');

const FOR_MOUSE = { smallest: 22, largest: 40, scrolled: 22 };
const FOR_FINGER = { smallest: 30, largest: 40, scrolled: 30 };

/** The board that is painted on. */
export function PositionEditor(): VNode {
  const said = words.value;
  const made = useRef<Board>(null);
  const mount = (board: Board): (() => void) => {
    made.current = board;
    return showChances(board);
  };
  return (
    <div
      class="position-editor"
      onKeyDownCapture={(event) => made.current && typeAt(made.current, event)}
    >
      <BoardView
        position={draft.value}
        lights={finding.value?.lights ?? {}}
        holdsStill={isBeingPainted()}
        cellSizes={fillsPage.value ? FOR_FINGER : FOR_MOUSE}
        onAction={paintAt}
        onMount={mount}
      />
      <small>{fillsPage.value ? said.byTouch : said.byKeys}</small>
    </div>
  );
}

/** The board must not slide away from under the brush. */
function isBeingPainted(): boolean {
  return wasPainted() && reached.value === 0;
}

function showChances(board: Board): () => void {
  const advice = (): Advice | undefined => finding.value?.advice;
  const revealBest = ({ best }: Partial<Advice> = {}): void => {
    if (best !== undefined && !isBeingPainted()) board.reveal([cellAt(draft.value, best)]);
  };
  return stopAll(
    showOverlay(chancesOverlay(describeCellChance), advice, board),
    watch(advice, revealBest),
  );
}
