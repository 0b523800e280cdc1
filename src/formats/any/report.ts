import type { Cell } from '../../engine/grid.ts';
import type { Layout } from '../../engine/layout.ts';
import { checkLevel, type Level } from '../../engine/level.ts';
import {
  type GameFigures,
  type LayoutFigures,
  measureGame,
  measureLayout,
} from '../../play/statistics.ts';
import { layoutRows } from '../layout-text.ts';
import type { Opened, OpenedBoard, OpenedPosition, OpenedReplay } from '../opened.ts';
import { positionRows } from '../position-text.ts';
import { boardOf } from './read-any.ts';

interface BoardFacts extends Level {
  readonly layout: string[];
}

interface ReplayReport extends BoardFacts, GameFigures, Omit<OpenedReplay, 'recording'> {
  readonly player?: string;
  readonly marks: boolean;
}

interface BoardReport extends BoardFacts, LayoutFigures, Pick<OpenedBoard, 'kind' | 'format'> {
  readonly start?: Cell;
}

interface PositionReport extends Level, Pick<OpenedPosition, 'kind' | 'format'> {
  readonly rows: string[];
  readonly layout?: string[];
}

type Facts = ReplayReport | BoardReport | PositionReport;

export type Report = Facts & { readonly playedAt: string | null };

/** All that can be said of a file, as plain data. */
export function reportOn(opened: Opened): Report {
  const playedAt = opened.kind === 'replay' ? opened.recording.playedAt : undefined;
  return { ...factsOf(opened), playedAt: playedAt ?? null };
}

function factsOf(opened: Opened): Facts {
  if (opened.kind === 'position') {
    const { position, layout, ...origin } = opened;
    const rows = positionRows(position);
    return { ...origin, ...checkLevel(position), rows, ...(layout && boardFacts(layout)) };
  }
  if (opened.kind === 'board') {
    const { layout, ...origin } = opened;
    return { ...origin, ...boardFacts(layout), ...measureLayout(layout) };
  }
  const { recording, ...origin } = opened;
  const { player, setup } = recording;
  return {
    ...origin,
    ...(player && { player }),
    ...boardFacts(boardOf(opened).layout),
    marks: setup.marks,
    ...measureGame(recording),
  };
}

function boardFacts(layout: Layout): BoardFacts {
  return { ...checkLevel(layout), layout: layoutRows(layout) };
}
