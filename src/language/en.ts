import type { Grade } from '../engine/grade.ts';
import type { LevelName } from '../engine/level.ts';
import { englishProblems } from '../engine/problems.ts';
import type { Rule } from '../engine/rule.ts';

const count = (amount: number, noun: string): string =>
  `${amount} ${noun}${Math.abs(amount) === 1 ? '' : 's'}`;

/** The words of the page's first screen, which the terminal shares. A later screen brings its own. */
export const en = {
  title: 'Surefoot',
  problems: englishProblems,
  levels: {
    beginner: 'Beginner',
    intermediate: 'Intermediate',
    expert: 'Expert',
    evil: 'Evil',
  } satisfies Record<LevelName, string>,
  size: (width: number, height: number, mines: number): string =>
    `${width}×${height}, ${count(mines, 'mine')}`,
  rules: {
    safe: { name: 'Safe Start', promise: 'The first click is never a mine' },
    opening: { name: 'Open Start', promise: 'The first click opens an area' },
    'no-guess': { name: 'No Guessing', promise: 'Logic alone clears the board' },
    fair: { name: 'Fair', promise: 'A forced guess never loses' },
  } satisfies Record<Rule, { name: string; promise: string }>,
  grades: { easy: 'Easy', medium: 'Medium', hard: 'Hard' } satisfies Record<Grade, string>,
  seconds: (seconds: string | number): string => `${seconds} s`,

  menuBar: 'Menus',
  game: 'Game',
  coach: 'Coach',
  options: 'Options',
  help: 'Help',
  undo: 'Undo',
  hint: 'Hint',
  review: 'Review',
  pause: 'Pause',
  resume: 'Resume',
  newGame: 'New game',
  close: 'Close',
  flagMode: 'Flag mode',
  tapModes: { open: 'Open', flag: 'Flag' },

  board: 'Minefield',
  boardHelp:
    'Arrow keys move. Space opens, F flags. A reads the cells around, N finds an unfinished number, S reads the counters. F1 lists every key.',
  minesLeft: (mines: number): string => `${count(mines, 'mine')} left`,
  time: (seconds: number): string => count(seconds, 'second'),
  untimed: 'Untimed',
  blank: 'blank',
  /** By tile, from `Tile.Covered` on. */
  tiles: ['covered', 'flagged', 'question mark', 'mine', 'exploded mine', 'wrong flag'],
  startCell: 'covered, start here',
  opened: (cells: number): string => `${count(cells, 'cell')} opened`,
  nothingOpened: 'Nothing opened',
  undone: 'Move undone',
  noUnfinishedNumber: 'No number is unfinished',

  won: 'You win!',
  lost: 'Game over',
  timeUp: 'Game over: time is up',
  paused: 'Paused',
  score: (score: number): string => `Score ${score}`,
  bestTime: 'New best time!',
  bestScore: 'New best score!',
  practice: 'Practice',
  assisted: 'Assisted',
  noRoomForOpening: 'No room for an opening: only the first cell was safe',
  spared: 'Spared: that guess was forced',
  undoNewGame: 'Undo brings back your last game',

  notices: {
    badLink: (cause: string): string => `This link does not work: ${cause}.`,
    badFile: (name: string, cause: string): string => `${name} could not be opened: ${cause}.`,
    gameKept: 'Your unfinished game is kept.',
    goBack: 'Go back to it',
    cannotSave: 'This browser’s storage is blocked or full. You can play, but nothing is saved.',
    newerData:
      'Your saved data is from a newer Surefoot and is left untouched. You can play, but nothing is saved until you update.',
    damaged: 'Some saved data was damaged and has been set aside. The rest is intact.',
    forked: 'Another tab also played this game. Both are kept, and this one counts as practice.',
    cannotLoad: 'Part of the game could not be loaded. Check your connection and reload.',
    unplayableMusic: 'Your music file cannot be played, so the built-in music is playing.',
  },
};

export type Text = typeof en;
