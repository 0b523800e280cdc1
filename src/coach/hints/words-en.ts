import type { PatternName } from './patterns.ts';
import type { HintWords, NamedClue, Names } from './words.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const LONGEST_LIST = 8;

const amount = (count: number): string => NUMBERS[count] ?? `${count}`;
const some = (count: number, noun: string): string =>
  `${amount(count)} ${noun}${count === 1 ? '' : 's'}`;
const verb = (count: number): string => (count === 1 ? 'is' : 'are');
const sentence = (text: string): string => `${text[0].toUpperCase()}${text.slice(1)}.`;
const the = ({ number, at }: NamedClue): string => `the ${number} at ${at}`;

function list(cells: Names, joint = 'and'): string {
  if (cells.length > LONGEST_LIST)
    return `${cells.slice(0, 3).join(', ')} and ${cells.length - 3} other cells`;
  return cells.length === 1
    ? cells[0]
    : `${cells.slice(0, -1).join(', ')} ${joint} ${cells.at(-1)}`;
}

function are(cells: Names, areMines: boolean): string {
  const what = cells.length === 1 ? 'a mine' : 'mines';
  return `${list(cells)} ${verb(cells.length)} ${areMines ? what : 'safe'}`;
}

const theseNumbers = (clues: number): string => (clues === 1 ? 'that number' : 'these numbers');

const minesAt = (cells: Names): string =>
  `${cells.length === 1 ? 'a mine' : 'mines'} at ${list(cells)}`;
const within = (count: number, cells: Names): string =>
  count === 1 ? `in ${list(cells, 'or')}` : `among ${list(cells)}`;

/** What to look for next time. */
const PATTERNS: Record<PatternName, string> = {
  '1-1': 'when a 1 touches every cell that another 1 does, its other cells are safe',
  '1-2':
    'if just one of the 2’s cells is away from the 1, it is a mine, and the 1’s far cells are safe',
  '1-2-1': 'along a straight wall, the mines are next to the 1s, and the rest is safe',
  '1-2-2-1': 'along a straight wall, the mines are next to the 2s, and the rest is safe',
};

export const english: HintWords = {
  between: ' ',
  so: (cells, areMines) => `So ${are(cells, areMines)}.`,

  isFull: (clue, safe) => {
    if (clue.number === 0)
      return `${clue.at} is blank, so it touches no mines, and ${are(safe, false)}.`;
    const its =
      clue.number === 1 ? 'its mine' : clue.number === 2 ? 'both its mines' : 'all its mines';
    return sentence(
      `${the(clue)} already has ${its}, at ${list(clue.mines)}, so ${are(safe, false)}`,
    );
  },
  hasJustRoom: (clue, room, mines, lostSome) => {
    const only = lostSome
      ? `has only ${list(room)} left for its ${clue.number === 1 ? 'mine' : some(clue.number, 'mine')}`
      : `touches only ${some(room.length, 'covered cell')}`;
    const all =
      room.length === 1 ? 'that is a mine' : `${room.length === 2 ? 'both' : 'all'} are mines`;
    return sentence(
      `${the(clue)} ${only}, so ${lostSome && mines.length === room.length ? all : are(mines, true)}`,
    );
  },
  hasTooMany: (clue) =>
    `But now ${the(clue)} touches ${some(clue.mines.length, 'mine')}, which is too many: ${list(clue.mines)}.`,
  hasTooFew: (clue, room) =>
    room.length === 0
      ? `But now ${the(clue)} has nowhere left for a mine.`
      : `But now ${the(clue)} has only ${list(room)} left, too few for ${some(clue.number, 'mine')}.`,
  plainMines: (count) =>
    `Start with the easy mines. Some numbers touch just as many covered cells as they need mines, and that gives ${count}.`,

  needs: (clue) => {
    const { mines, need, unknown } = clue;
    const where = within(need, unknown);
    if (mines.length === 0) return sentence(`${the(clue)} has ${some(need, 'mine')} ${where}`);
    return sentence(`${the(clue)} has ${minesAt(mines)}, and needs ${amount(need)} more ${where}`);
  },
  allowsOnly: (clue, shared) => {
    const having = clue.mines.length > 0 ? `already has ${minesAt(clue.mines)}, so it ` : '';
    return `But ${the(clue)} ${having}allows only ${amount(clue.need)} ${within(clue.need, shared)}.`;
  },
  mustSpill: (own, atLeast, shared) =>
    `Even if ${are(own, true)}, it needs ${amount(atLeast)} more, so there ${verb(atLeast)} at least ${amount(atLeast)} ${within(atLeast, shared)}.`,
  sharesThem: (clue, count) => {
    const that = count === 1 ? 'that mine' : 'those mines';
    return `${sentence(`${the(clue)} touches those cells too`)} With ${list([that, ...clue.mines])}, it has all that it needs.`;
  },
  restGoIn: (clue, own, mines) =>
    sentence(
      `${the(clue)} must have its other ${own.length === 1 ? 'mine' : some(own.length, 'mine')} in what is left, so ${are(mines, true)}`,
    ),
  hasNoneToSpare: (clue, safe) =>
    sentence(`${the(clue)} can touch no other mine, so ${are(safe, false)}`),
  cannotBoth: () => 'These two numbers cannot both be satisfied.',
  pattern: (name, reduced) =>
    reduced
      ? `This is the ${name} pattern in disguise: subtract from each number the mines already found, and they read ${name}.`
      : `This is the ${name} pattern: ${PATTERNS[name]}.`,

  minesLeft: (count) =>
    count === 0
      ? 'Every mine on the board is now accounted for.'
      : `Take the mines found so far off the total, and ${amount(count)} ${verb(count)} left on the whole board.`,
  takeAllMines: (needs, count) =>
    needs.length === 1
      ? `That takes ${count === 1 ? 'the last mine' : 'them all'}, and leaves none for anywhere else.`
      : `These numbers share no cells, so they need ${needs.join(' + ')} = ${count} mines. That leaves none for anywhere else.`,
  takeTooMany: (needs, count, left) =>
    `That makes ${needs.length > 1 ? `${needs.join(' + ')} = ${count} mines` : some(count, 'mine')}, with ${left === 0 ? 'none' : `only ${amount(left)}`} to go round.`,
  leaveJustRoom: (clues, rest) =>
    clues === 0
      ? `That is just as many as there are cells left.`
      : `That leaves ${some(rest, 'mine')} for the ${rest === 1 ? 'one cell' : `${amount(rest)} cells`} away from ${theseNumbers(clues)}.`,
  leaveTooLittleRoom: (clues, rest, room) =>
    clues === 0
      ? `But there is room for ${room === 0 ? 'none' : `only ${amount(room)}`}.`
      : `That leaves ${some(rest, 'mine')}, but away from ${theseNumbers(clues)} there is room for ${room === 0 ? 'none' : `only ${amount(room)}`}.`,
  tooManyMines: () => 'But that is more mines than the board has.',

  suppose: (cell, isMine, nested) =>
    nested
      ? `Still supposing that, what if ${are([cell], isMine)}?`
      : `Suppose that ${are([cell], isMine)}, and see what goes wrong.`,
  cannotBe: (cell, isMine) =>
    `So ${cell} cannot be ${isMine ? 'safe' : 'a mine'} after all: ${are([cell], isMine)}.`,
  everyWayFails: (usesMineCount) =>
    `Then every way of filling the cells around these numbers breaks one of them${usesMineCount ? ', or the mine count' : ''}. There are too many ways to list here.`,

  open: (cell) => `Open ${cell}.`,
  wrongFlag: (cell) => `The flag on ${cell} is wrong: that cell is safe.`,
  finished: () => 'This game is over.',
  firstMove: (cell) => `There are no clues yet. ${cell} is a good place to start.`,
  guess: (cell, chance, exact) =>
    exact
      ? `Nothing is safe for certain, so you have to guess. The best guess is ${cell}, with a mine chance of ${chance}.`
      : `This position is too tangled to work out in full, and no safe cell was found. The best guess is ${cell}, with a mine chance of about ${chance}.`,
  beats: (safest, chance, cell, reason) => {
    const why = {
      'fifty-fifty': `${cell} risks only a 50/50 that nothing will ever settle. You must take it some time, and what it shows may help`,
      endgame: `playing out every way that the mines could lie shows that ${cell} wins most often`,
    }[reason as string];
    return `${safest} looks safer at ${chance}, but ${why ?? `${cell} is likelier to show a number that helps, and spare you another guess`}.`;
  },
  toss: () => 'It is a 50/50 that nothing will ever settle.',
  spared: () => 'Under the fair rule, this guess cannot lose.',
};
