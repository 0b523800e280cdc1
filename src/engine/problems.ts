/** What each kind of bad input is known by, with the facts that a message in any language needs. */
export interface ProblemDetails {
  'bad-level': { text: string };
  'bad-side': { side: 'width' | 'height'; value: number; limit: number };
  'bad-mine-count': { value: number; cells: number };
  'bad-rule': { text: string; known: readonly string[] };
  'bad-duration': { value: number; limit: number };
  'bad-cell': { text: string };
  'cell-off-board': { name: string; last: string };
  'bad-input': { kind: string; time: number };
  'too-large': { megabytes: number };
  'no-rows': Record<string, never>;
  'bad-character': { line: number; column: number; character: string; allowed: string };
  'uneven-row': { line: number; column: number; length: number; expected: number };
  'no-layout-fits': { mines: number };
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
  'bad-duration': ({ value, limit }) =>
    `a countdown lasts from 1 to ${limit} whole seconds, not ${value}`,
  'bad-cell': ({ text }) => `${quote(text)} is not a cell: give a column and a row, such as C3`,
  'cell-off-board': ({ name, last }) => `${name} is off the board, which runs from A1 to ${last}`,
  'bad-input': ({ kind, time }) =>
    `an input needs a known kind and a finite time, not ${quote(kind)} at ${time}`,
  'too-large': ({ megabytes }) => `the file is larger than the limit of ${megabytes} MB`,
  'no-rows': () => 'there are no rows of cells',
  'bad-character': ({ line, column, character, allowed }) =>
    `line ${line}, column ${column}: ${quote(character)} is not a cell; use ${allowed}`,
  'uneven-row': ({ line, column, length, expected }) =>
    `line ${line}, column ${column}: this row has ${length} cells, but should have ${expected}`,
  'no-layout-fits': ({ mines }) => `no layout of ${mines} mines fits these numbers`,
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

const LONGEST_QUOTE = 40;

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
