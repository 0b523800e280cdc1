// The library's whole surface. Whatever is listed here has to keep working in every later release.

export { explain, type Hint, type HintOptions, hint } from './coach/hint.ts';
export type { Part } from './coach/hints/narrator.ts';
export type { Step } from './coach/hints/steps.ts';
export type { JudgedMove, Judgement } from './coach/review/judge.ts';
export { type Review, review, type Verdict } from './coach/review.ts';
export { type Deal, type DealRequest, deal } from './dealer/deal.ts';
export type { Status } from './engine/board.ts';
export { type Cell, cellName, parseCell, type Size } from './engine/grid.ts';
export type { Layout } from './engine/layout.ts';
export { formatLevel, type Level, parseLevel } from './engine/level.ts';
export { type Position, Tile } from './engine/position.ts';
export { type ProblemCode, SurefootError } from './engine/problems.ts';
export type { Grade, Rule } from './engine/rule.ts';
export { readAny } from './formats/any/read-any.ts';
export { type WritableFormat, writeAs } from './formats/any/write-any.ts';
export { formatLayout, parseLayout } from './formats/layout-text.ts';
export type { Opened } from './formats/opened.ts';
export { formatPosition, parsePosition } from './formats/position-text.ts';
export type { Language } from './locales/languages.ts';
export type { Clock } from './play/clock.ts';
export type { Effect } from './play/game.ts';
export type { Input } from './play/input.ts';
export type { Clicks } from './play/mouse.ts';
export { RefereedGame as Game } from './play/referee.ts';
export type { Recording, Setup } from './play/setup.ts';
export {
  type GameFigures,
  type LayoutFigures,
  measureGame,
  measureLayout,
} from './play/statistics.ts';
export { type Analysis, analyse } from './solver/analyse.ts';
export { bestMove, type Move, type MoveOptions } from './solver/best-move.ts';
