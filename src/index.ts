// The library's whole surface. Whatever is listed here has to keep working in every later release.

export { type Hint, type HintOptions } from './coach/hint.ts';
export type { Part } from './coach/hints/narrator.ts';
export type { Step } from './coach/hints/steps.ts';
export type { JudgedMove, Judgement } from './coach/review/judge.ts';
export { type Review, type Verdict } from './coach/review.ts';
export { type Deal, type DealRequest } from './dealer/deal.ts';
export type { Puzzle } from './dealer/puzzles/deal-puzzle.ts';
export type { Tier } from './dealer/puzzles/tiers.ts';
export type { Status } from './engine/board.ts';
export { type Cell, type Size } from './engine/grid.ts';
export type { Layout } from './engine/layout.ts';
export { type Level } from './engine/level.ts';
export { type Position, Tile } from './engine/position.ts';
export { type ProblemCode, SurefootError } from './engine/problems.ts';
export type { Grade, Rule } from './engine/rule.ts';
export { type WritableFormat } from './formats/any/write-any.ts';
export type { Opened } from './formats/opened.ts';
export {
  analyse,
  bestMove,
  cellName,
  deal,
  dealAsync,
  dealPuzzle,
  explain,
  fewestClicks,
  formatLayout,
  formatLevel,
  formatPosition,
  hint,
  hintForAnyCount,
  measureGame,
  measureLayout,
  parseCell,
  parseLayout,
  parseLevel,
  parsePosition,
  readAny,
  readScreenshot,
  review,
  writeAs,
} from './library/calls.ts';
export { Game, type InputOptions, type SetupOptions } from './library/game.ts';
export type { Language } from './locales/languages.ts';
export type { Clock } from './play/clock.ts';
export type { Effect } from './play/game.ts';
export type { Input } from './play/input.ts';
export type { Clicks } from './play/mouse.ts';
export type { Recording, Setup } from './play/setup.ts';
export {
  type GameFigures,
  type LayoutFigures,
} from './play/statistics.ts';
export { type Analysis } from './solver/analyse.ts';
export { type Move, type MoveOptions } from './solver/best-move.ts';
export type { FewestClicks, RouteMove } from './solver/clicks/fewest-clicks.ts';
export type { Pixels } from './vision/pixels.ts';
export type { KnownGrid, Reading } from './vision/read.ts';
