/** What each kind of bad input is known by, with the facts that a message in any language needs. */
export interface ProblemDetails {
  'bad-level': { text: string };
  'bad-side': { side: 'width' | 'height'; value: number; limit: number };
  'bad-mine-count': { value: number; cells: number };
  'bad-rule': { text: string; known: readonly string[] };
  'bad-grade': { text: string; known: readonly string[] };
  'grade-needs-no-guess': { rule: string };
  'no-guess-refused': { level: string; grade: string | undefined; workable: number | undefined };
  'bad-duration': { value: number; limit: number };
  'bad-cell': { text: string };
  'cell-off-board': { name: string; last: string };
  'bad-input': { kind: string; time: number };
  'too-large': { megabytes: number };
  /** The many causes bring their own words, which thus load with the formats and not before. */
  'bad-file': { cause: string; en: string; zh: string };
  'no-rows': Record<string, never>;
  'bad-character': { line: number; column: number; character: string; allowed: string };
  'uneven-row': { line: number; column: number; length: number; expected: number };
  'no-header': { line: number; column: number };
  'extra-row': { line: number; column: number; expected: number };
  'missing-rows': { line: number; column: number; rows: number; expected: number };
  'bad-position': Record<string, never>;
  'bad-tile': { index: number; value: number };
  /** `fewest` is false if a smaller set of clues may conflict too. */
  'clues-conflict': { cells: { x: number; y: number }[]; names: string[]; fewest: boolean };
  /** The range is left out if the position is too tangled to tell it. */
  'mines-do-not-fit': { mines: number; least?: number; most?: number };
}

export type ProblemCode = keyof ProblemDetails;

export type ProblemMessages = {
  readonly [Code in ProblemCode]: (details: ProblemDetails[Code]) => string;
};

export const englishProblems: ProblemMessages = {
  'bad-level': ({ text }) =>
    `${quote(text)} is not a level: use beginner, intermediate, expert, evil or WIDTHxHEIGHT/MINES, such as 20x12/40`,
  'bad-side': ({ side, value, limit }) =>
    `the ${side} must be a whole number from 1 to ${limit}, not ${value}`,
  'bad-mine-count': ({ value, cells }) =>
    `a board of ${cells} ${cells === 1 ? 'cell' : 'cells'} takes from 0 to ${cells - 1} mines, not ${value}`,
  'bad-rule': ({ text, known }) => `${quote(text)} is not a rule: use one of ${known.join(', ')}`,
  'bad-grade': ({ text, known }) => `${quote(text)} is not a grade: use one of ${known.join(', ')}`,
  'grade-needs-no-guess': ({ rule }) =>
    `only no-guess boards have a grade, and the rule is ${rule}`,
  'no-guess-refused': ({ level, grade, workable }) =>
    `no ${grade ? `${grade} ` : ''}no-guess board of ${level} was found from that first cell${workable === undefined ? '' : `; ${workable} mines would work`}`,
  'bad-duration': ({ value, limit }) =>
    `a countdown lasts from 1 to ${limit} whole seconds, not ${value}`,
  'bad-cell': ({ text }) => `${quote(text)} is not a cell: give a column and a row, such as C3`,
  'cell-off-board': ({ name, last }) => `${name} is off the board, which runs from A1 to ${last}`,
  'bad-input': ({ kind, time }) =>
    `an input needs a known kind and a finite time, not ${quote(kind)} at ${time}`,
  'too-large': ({ megabytes }) => `the file is larger than the limit of ${megabytes} MB`,
  'bad-file': ({ en }) => en,
  'no-rows': () => 'there are no rows of cells',
  'bad-character': ({ line, column, character, allowed }) =>
    `line ${line}, column ${column}: ${quote(character)} is not a cell; use ${allowed}`,
  'uneven-row': ({ line, column, length, expected }) =>
    `line ${line}, column ${column}: this row has ${length} cells, but should have ${expected}`,
  'no-header': ({ line, column }) =>
    `line ${line}, column ${column}: a position starts with WIDTHxHEIGHT/MINES, such as 9x9/10`,
  'extra-row': ({ line, column, expected }) =>
    `line ${line}, column ${column}: the board should have ended at row ${expected}`,
  'missing-rows': ({ line, column, rows, expected }) =>
    `line ${line}, column ${column}: row ${rows + 1} of ${expected} is missing`,
  'bad-position': () =>
    'a position needs width, height, mines, and tiles: a Uint8Array with an entry for each cell',
  'bad-tile': ({ index, value }) => `tiles[${index}] must be from 0 to 14, not ${value}`,
  'clues-conflict': ({ names }) =>
    names.length === 1
      ? `the number at ${names[0]} is more than the covered cells around it`
      : `the numbers at ${shortList(names, ', ')} contradict each other`,
  'mines-do-not-fit': ({ mines, least, most }) =>
    least === undefined
      ? `no layout fits both the numbers and a mine count of ${mines}`
      : `the mine count cannot be ${mines}: the numbers need ${least === most ? least : `from ${least} to ${most}`}${isBetween(mines, least, most) ? ', and skip that count' : ''}`,
};

/** Bad input, as opposed to a fault in the program. `message` is English; `code` is stable. */
export class SurefootError<Code extends ProblemCode = ProblemCode> extends Error {
  override readonly name = 'SurefootError';
  readonly code: Code;
  readonly details: ProblemDetails[Code];

  constructor(code: Code, details: ProblemDetails[Code]) {
    super(englishProblems[code](details));
    this.code = code;
    this.details = details;
  }
}

const LONGEST_LIST = 12;
const LONGEST_QUOTE = 40;

export function shortList(names: readonly string[], comma: string): string {
  const rest = names.length - LONGEST_LIST;
  return names.slice(0, LONGEST_LIST).join(comma) + (rest > 0 ? `… (+${rest})` : '');
}

export function isBetween(value: number, least: number, most = least): boolean {
  return value > least && value < most;
}

/** Quotes a player's text so that it can neither flood a message nor steer a terminal. */
export function quote(text: string): string {
  const shortened = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${escapeControls(shortened)}"`;
}

export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
