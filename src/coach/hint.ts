import { type Cell, cellAt, cellName, checkCell, indexAt } from '../engine/grid.ts';
import { isOpen, type Position, Tile } from '../engine/position.ts';
import { parseRule, type Rule } from '../engine/rule.ts';
import { type Language, pickLanguage } from '../locales/languages.ts';
import { percent } from '../play/percent.ts';
import { analysisOf, solveOrRefuse } from '../solver/analyse.ts';
import { moveFrom, type ReasonedMove } from '../solver/best-move.ts';
import { chainTo } from './hints/chain.ts';
import { MarkedPosition } from './hints/marked-position.ts';
import { type Step, stepsOf } from './hints/steps.ts';
import type { HintWords } from './hints/words.ts';
import { english } from './hints/words-en.ts';
import { chinese } from './hints/words-zh.ts';

export interface Hint {
  readonly kind: 'safe' | 'wrong-flag' | 'guess' | 'none';
  /** The cell to open, after taking off its flag if it has one. Null for `none`. */
  readonly cell: Cell | null;
  /** The proof of a `safe` or a `wrong-flag`. The last step concludes `cell`. */
  readonly steps: readonly Step[];
  /** The move in words and, for a guess, why that one. */
  readonly text: string;
  /** For a `guess`. */
  readonly mineChance?: number;
  /** For a `guess`: a cell that looks safer, and yet is the worse move. */
  readonly safer?: Cell;
}

export interface HintOptions {
  /** Where the player is working. Of equally simple proofs, the nearest is given. */
  readonly near?: Cell;
  /** English if left out. */
  readonly language?: Language;
  /** Matters only to a guess. `safe` if left out. */
  readonly rule?: Rule;
  /** The first click to give, on a board that was dealt for one. */
  readonly start?: Cell;
}

const WORDS: Record<Language, HintWords> = { en: english, zh: chinese };

/** The simplest proof of a safe cell. A flag is never trusted: it is used only if it can be proved. */
export function hint(position: Position, options: HintOptions = {}): Hint {
  const words = wordsFor(options);
  const solution = solveOrRefuse(position);
  const { tiles } = position;
  const { mineChance, exact } = analysisOf(solution);
  const covered = [...tiles.keys()].filter((index) => !isOpen(tiles[index]));
  const isOver = covered.length === position.mines || tiles.some((tile) => tile >= Tile.Mine);
  if (isOver) return { kind: 'none', cell: null, steps: [], text: words.finished() };

  const flags = covered.filter((index) => tiles[index] === Tile.Flag);
  const isSafe = (index: number): boolean => mineChance[index] === 0;
  const kind = flags.some(isSafe) ? 'wrong-flag' : 'safe';
  const goals =
    covered.length === tiles.length ? [] : (kind === 'wrong-flag' ? flags : covered).filter(isSafe);
  if (goals.length === 0) {
    const rule = parseRule(options.rule ?? 'safe');
    const best = moveFrom(solution, position, rule);
    const move = best?.reason === 'first' ? { ...best, ...options.start } : best;
    if (!move) return { kind: 'none', cell: null, steps: [], text: words.finished() };
    const safest = covered.reduce((a, b) => (mineChance[b] < mineChance[a] ? b : a));
    return guessHint(
      move,
      { ...cellAt(position, safest), mineChance: mineChance[safest] },
      exact,
      rule,
      words,
    );
  }
  const rightFlags = flags.filter((index) => mineChance[index] === 1);
  const { steps, cell } = prove(position, rightFlags, goals, options);
  const name = cellName(cell);
  return { kind, cell, steps, text: kind === 'safe' ? words.open(name) : words.wrongFlag(name) };
}

/** Why a covered cell is a mine, or safe, from the numbers alone. Undefined if it is not certain. */
export function explain(
  position: Position,
  cell: Cell,
  options: HintOptions = {},
): Step[] | undefined {
  const { mineChance } = analysisOf(solveOrRefuse(position));
  const index = indexAt(position, checkCell(cell, position));
  const isCertain = !isOpen(position.tiles[index]) && mineChance[index] % 1 === 0;
  return isCertain ? prove(position, [], [index], { ...options, near: cell }).steps : undefined;
}

function wordsFor({ language = 'en' }: HintOptions): HintWords {
  return WORDS[pickLanguage([language])];
}

function prove(
  position: Position,
  mines: readonly number[],
  goals: readonly number[],
  options: HintOptions,
): { steps: Step[]; cell: Cell } {
  const near = options.near ? checkCell(options.near, position) : cellAt(position, goals[0]);
  const distance = (index: number): number => {
    const { x, y } = cellAt(position, index);
    return (x - near.x) ** 2 + (y - near.y) ** 2;
  };
  const nearestFirst = (cells: readonly number[]): number[] =>
    cells.toSorted((a, b) => distance(a) - distance(b));
  const given = new MarkedPosition(
    position,
    mines.map((index) => [index, true]),
  );
  const chain = chainTo(given, nearestFirst(goals), indexAt(position, near));
  const last = chain[chain.length - 1];
  const cells = nearestFirst(last.cells);
  return {
    steps: stepsOf([...chain.slice(0, -1), { ...last, cells }], given, wordsFor(options)),
    cell: cellAt(position, cells[0]),
  };
}

function guessHint(
  move: ReasonedMove,
  safest: Cell & { mineChance: number },
  exact: boolean,
  rule: Rule,
  words: HintWords,
): Hint {
  const { x, y, mineChance, reason } = move;
  const name = cellName(move);
  const guess = { kind: 'guess', cell: { x, y }, steps: [], mineChance } as const;
  if (reason === 'first') return { ...guess, text: words.firstMove(name) };
  const saferChance = percent(safest.mineChance);
  const looksSafer = saferChance !== percent(mineChance);
  const isFiftyFifty = reason === 'fifty-fifty' && percent(mineChance) === '50%';
  const sentences = [
    words.guess(name, percent(mineChance), exact),
    looksSafer
      ? words.beats(cellName(safest), saferChance, name, reason)
      : isFiftyFifty && words.toss(),
    rule === 'fair' && words.spared(),
  ];
  const text = sentences.filter(Boolean).join(words.between);
  return { ...guess, text, ...(looksSafer && { safer: { x: safest.x, y: safest.y } }) };
}
