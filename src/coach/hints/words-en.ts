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
    `But now ${the(clue)} touches ${some(clue.mines.length, 'mine')}: ${list(clue.mines)}.`,
  hasTooFew: (clue, room) =>
    room.length === 0
      ? `But now ${the(clue)} has nowhere left for a mine.`
      : `But now ${the(clue)} has only ${list(room)} left, which is too few.`,
  plainMines: (count) =>
    `First count the plain mines: ${count} cells lie beside numbers that touch no more covered cells than they have mines.`,

  needs: (clue) => {
    const { mines, need, unknown } = clue;
    const where = need === 1 ? `in ${list(unknown, 'or')}` : `among ${list(unknown)}`;
    if (mines.length === 0) return sentence(`${the(clue)} has ${some(need, 'mine')} ${where}`);
    const has = mines.length === 1 ? 'a mine' : 'mines';
    return sentence(
      `${the(clue)} has ${has} at ${list(mines)}, and needs ${amount(need)} more ${where}`,
    );
  },
  allowsOnly: (clue, shared) => {
    const having = clue.mines.length > 0 ? `, which already has ${list(clue.mines)},` : '';
    return sentence(`${the(clue)}${having} allows only ${amount(clue.need)} in ${list(shared)}`);
  },
  mustSpill: (own, atLeast, shared) =>
    `${list(own)} can hold only ${amount(own.length)}, so at least ${amount(atLeast)} ${verb(atLeast)} in ${list(shared, atLeast === 1 ? 'or' : 'and')}.`,
  sharesThem: (clue, count) => {
    const having = clue.mines.length > 0 ? `already has ${list(clue.mines)}, and ` : '';
    const that = count === 1 ? 'that mine is' : 'those mines are';
    return sentence(`${the(clue)} ${having}touches those cells too, so ${that} all that it needs`);
  },
  cannotBoth: () => 'They cannot both be right.',
  pattern: (name, reduced) =>
    reduced
      ? `This is the ${name} pattern in disguise: take the known mines off the numbers to see it.`
      : `This is the ${name} pattern.`,

  minesLeft: (count) =>
    count === 0
      ? 'Every mine on the board is now accounted for.'
      : sentence(`${some(count, 'mine')} ${verb(count)} left on the whole board`),
  takeAllMines: (clues, count) =>
    clues === 1
      ? `That takes ${count === 1 ? 'the last mine' : 'them all'}, and leaves none for anywhere else.`
      : `These numbers share no cells, so they take ${count === 2 ? 'both' : `all ${amount(count)}`}, and leave none for anywhere else.`,
  takeTooMany: (count, left) =>
    `That makes ${some(count, 'mine')}, with only ${amount(left)} to go round.`,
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
    `${nested ? 'Now try supposing too' : 'Suppose'} that ${are([cell], isMine)}.`,
  cannotBe: (cell, isMine) => `That cannot be, so ${are([cell], isMine)}.`,
  everyWayFails: (usesMineCount) =>
    `Then every way of filling the cells around these numbers breaks one of them${usesMineCount ? ', or the mine count' : ''}. There are too many ways to list here.`,

  open: (cell) => `Open ${cell}.`,
  wrongFlag: (cell) => `The flag on ${cell} is wrong: that cell is safe.`,
  finished: () => 'This game is over.',
  firstMove: (cell) => `There are no clues yet. ${cell} is a good place to start.`,
  guess: (cell, chance, exact) =>
    exact
      ? `Nothing is safe, so you have to guess. The best guess is ${cell}, with a mine chance of ${chance}.`
      : `This position is too tangled to work out in full, and no safe cell was found. The best guess is ${cell}, with a mine chance of about ${chance}.`,
  beats: (safest, chance, cell, reason) => {
    const why = {
      'fifty-fifty': `${cell} risks only a 50/50 that nothing will ever settle. You must take it some time, and what it shows may help`,
      endgame: `playing out every way that the mines could lie shows that ${cell} wins most often`,
    }[reason as string];
    return `${safest} looks safer at ${chance}, but ${why ?? `${cell} is likelier to spare you another guess afterwards`}.`;
  },
  toss: () => 'It is a 50/50 that nothing will ever settle.',
  spared: () => 'Under the fair rule, this guess cannot lose.',
};
