// A program written against version 1. It uses every export, argument and field.
// A union may gain members, so each is held only to the members that it had.

import {
  type Analysis,
  analyse,
  bestMove,
  type Cell,
  type Clicks,
  type Clock,
  cellName,
  type Deal,
  type DealRequest,
  deal,
  type Effect,
  explain,
  formatLayout,
  formatLevel,
  formatPosition,
  Game,
  type GameFigures,
  type Grade,
  type Hint,
  type HintOptions,
  hint,
  type Input,
  type JudgedMove,
  type Judgement,
  type Language,
  type Layout,
  type LayoutFigures,
  type Level,
  type Move,
  type MoveOptions,
  measureGame,
  measureLayout,
  type Opened,
  type Part,
  type Position,
  type ProblemCode,
  parseCell,
  parseLayout,
  parseLevel,
  parsePosition,
  type Recording,
  type Review,
  type Rule,
  readAny,
  review,
  type Setup,
  type Size,
  type Status,
  type Step,
  SurefootError,
  Tile,
  type Verdict,
  type WritableFormat,
  writeAs,
} from 'surefoot';

/** What the library answered, by name. The answers of the release are in library.json. */
export const answers: Record<string, unknown> = {};

// Unions

const rules: Rule[] = ['safe', 'opening', 'no-guess', 'fair'];
const grades: Grade[] = ['easy', 'medium', 'hard'];
const languages: Language[] = ['en', 'zh'];
const writable: WritableFormat[] = ['rawvf', 'evf', 'mbf', 'txt'];
const clocks: Clock[] = [
  { mode: 'stopwatch' },
  { mode: 'untimed' },
  { mode: 'countdown', seconds: 5 },
];
['ready', 'playing', 'won', 'lost'] satisfies Status[];
[
  'won',
  'unfinished',
  'wrong-flag',
  'missed-deduction',
  'poor-guess',
  'bad-luck',
] satisfies Verdict[];
[
  'first',
  'safe',
  'forced-guess',
  'needless-guess',
  'proven-mine',
  'flag',
  'wrong-flag',
  'unflag',
] satisfies Judgement[];
['open', 'mark', 'chord'] satisfies JudgedMove['kind'][];
['open', 'mark', 'chord', 'undo', 'time-up'] satisfies Effect['kind'][];
['safe', 'wrong-flag', 'guess', 'none'] satisfies Hint['kind'][];
['1-1', '1-2', '1-2-1', '1-2-2-1'] satisfies NonNullable<Step['pattern']>['name'][];
['uniform', 'repaired'] satisfies Deal['method'][];
['won', 'lost', 'unfinished'] satisfies GameFigures['outcome'][];
[
  'avf',
  'rmv',
  'mvf',
  'evf',
  'rawvf',
  'mbf',
  'text',
  'pttacg',
  'tatham',
  'link',
  'mine',
] satisfies Opened['format'][];

// Fields that are read. An optional one is named as required, so that its removal does not compile.

type Numbers<Name extends string> = Record<Name, number>;
type Maybe<Value> = Value | undefined;
type Cells = readonly Cell[];
type Kind<Name> = Extract<Opened, { kind: Name }>;
type Details<Code extends ProblemCode> = SurefootError<Code>['details'];
type Place = Numbers<'line' | 'column'>;
type Known = { text: string; known: readonly string[] };

/** Asks `never` of a field that `Given` has lost, or that may now be undefined. */
type Present<Given, Wanted> = {
  [Name in keyof Wanted]: Name extends keyof Given
    ? Extract<Given[Name], undefined> extends Wanted[Name]
      ? unknown
      : never
    : never;
};

/** Compiles only if `Given` has every field of `Wanted`, with a type that fits. */
type Has<Given extends Partial<Wanted>, Wanted extends Present<Given, Wanted>> = [Given, Wanted];

export type Fields = [
  Has<Cell, Numbers<'x' | 'y'>>,
  Has<Size, Numbers<'width' | 'height'>>,
  Has<Level, Size & { mines: number }>,
  Has<Layout, Level & { isMine: Uint8Array }>,
  Has<Position, Level & { tiles: Uint8Array }>,
  Has<Clicks, Numbers<'left' | 'right' | 'double'>>,
  Has<
    Setup,
    {
      level: Level;
      rule: Rule;
      grade: Maybe<Grade>;
      seed: string;
      layout: Maybe<Layout>;
      start: Maybe<Cell>;
      clock: Clock;
      marks: boolean;
      leftChords: boolean;
    }
  >,
  Has<Input, { kind: string; time: number }>,
  Has<
    Recording,
    { setup: Setup; log: readonly Input[]; statedTimeMs: Maybe<number>; player: Maybe<string> }
  >,
  Has<Effect, { kind: string; cell: Maybe<Cell>; opened: number; spared: Maybe<true> }>,
  Has<
    Game,
    Numbers<'minesLeft' | 'score' | 'undos' | 'losses'> &
      Record<
        'isOver' | 'canUndo' | 'timedOut' | 'noRoomForOpening' | 'marks' | 'leftChords',
        boolean
      >
  >,
  Has<
    Game,
    {
      setup: Setup;
      log: readonly Input[];
      recording: Recording;
      status: 'ready' | 'playing' | 'won' | 'lost';
      position: Position;
      layout: Maybe<Layout>;
      start: Maybe<Cell>;
      grade: Maybe<Grade>;
      clicks: Clicks;
      pressed: Maybe<number[]>;
    }
  >,
  Has<
    Deal,
    { layout: Layout; noRoomForOpening: boolean; grade: Maybe<Grade>; method: Maybe<string> }
  >,
  Has<Analysis, { mineChance: number[]; exact: boolean }>,
  Has<Move, Cell & { mineChance: number }>,
  Has<LayoutFigures, Numbers<'bbbv' | 'openings' | 'islands' | 'zini' | 'hzini'>>,
  Has<GameFigures, LayoutFigures & Clicks & { outcome: string; noFlags: boolean }>,
  Has<
    GameFigures,
    Numbers<'timeMs' | 'solvedBbbv' | 'clicks' | 'effectiveClicks' | 'flags' | 'path'>
  >,
  Has<
    GameFigures,
    Record<
      | 'completion'
      | 'estimatedTimeMs'
      | 'bbbvPerSecond'
      | 'ioe'
      | 'correctness'
      | 'throughput'
      | 'rqp'
      | 'stnb',
      number | null
    >
  >,
  Has<
    Hint,
    {
      kind: string;
      cell: Cell | null;
      steps: readonly Step[];
      text: string;
      mineChance: Maybe<number>;
      safer: Maybe<Cell>;
    }
  >,
  Has<
    Step,
    {
      cells: Cells;
      are: 'safe' | 'mines';
      clues: Cells;
      usesMineCount: boolean;
      text: string;
      parts: readonly Part[];
      pattern: Maybe<{ name: string; reduced: boolean }>;
    }
  >,
  Has<
    Part,
    { text: string; clues: Cells; cells: Cells; are: Maybe<'safe' | 'mines'>; depth: number }
  >,
  Has<
    Review,
    {
      verdict: Verdict;
      text: string;
      luck: number;
      moves: readonly JudgedMove[];
      steps: Maybe<readonly Step[]>;
      better: Maybe<Move>;
    }
  >,
  Has<
    JudgedMove,
    Cell &
      Numbers<'mineChance' | 'timeMs' | 'thinkMs' | 'input'> & {
        kind: string;
        judgement: Judgement;
      }
  >,
  Has<
    Kind<'replay'>,
    {
      format: string;
      version: string;
      cellSize: number;
      playerEncoding: Maybe<string>;
      recording: Recording;
    }
  >,
  Has<
    Kind<'board'>,
    {
      format: string;
      layout: Layout;
      start: Maybe<Cell>;
      grade: Maybe<Grade>;
      ghost: Maybe<{
        won: boolean;
        assisted: boolean;
        timeMs: number;
        progress: readonly unknown[];
      }>;
    }
  >,
  Has<Kind<'position'>, { format: string; position: Position; layout: Maybe<Layout> }>,
  Has<SurefootError, Error & { code: ProblemCode }>,
  Has<Details<'bad-level'>, { text: string }>,
  Has<Details<'bad-side'>, { side: string; value: number; limit: number }>,
  Has<Details<'bad-mine-count'>, Numbers<'value' | 'cells'>>,
  Has<Details<'bad-rule'>, Known>,
  Has<Details<'bad-grade'>, Known>,
  Has<Details<'grade-needs-no-guess'>, { rule: string }>,
  Has<
    Details<'no-guess-refused'>,
    { level: string; grade: Maybe<string>; workable: Maybe<number> }
  >,
  Has<Details<'bad-duration'>, Numbers<'value' | 'limit'>>,
  Has<Details<'bad-cell'>, { text: string }>,
  Has<Details<'cell-off-board'>, { name: string; last: string }>,
  Has<Details<'bad-input'>, { kind: string; time: number }>,
  Has<Details<'too-large'>, { megabytes: number }>,
  Has<Details<'bad-file'>, { cause: string; en: string; zh: string }>,
  Details<'no-rows'>,
  Has<Details<'bad-character'>, Place & { character: string; allowed: string }>,
  Has<Details<'uneven-row'>, Place & Numbers<'length' | 'expected'>>,
  Has<Details<'no-header'>, Place>,
  Has<Details<'extra-row'>, Place & { expected: number }>,
  Has<Details<'missing-rows'>, Place & Numbers<'rows' | 'expected'>>,
  Details<'bad-position'>,
  Has<Details<'bad-tile'>, Numbers<'index' | 'value'>>,
  Has<Details<'clues-conflict'>, { cells: Cell[]; names: string[]; fewest: boolean }>,
  Has<Details<'mines-do-not-fit'>, { mines: number; least: Maybe<number>; most: Maybe<number> }>,
];

// Boards and text. These are written out, so that a new required field does not compile.

const cell: Cell = { x: 2, y: 2 };
const size: Size = { width: 30, height: 16 };
const level: Level = { width: 9, height: 9, mines: 10 };
const layout: Layout = {
  width: 5,
  height: 3,
  mines: 2,
  isMine: Uint8Array.of(1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
};
const position: Position = {
  width: 4,
  height: 1,
  mines: 1,
  tiles: Uint8Array.of(Tile.Covered, 1, Tile.Covered, Tile.Covered),
};
const started = parsePosition('5x3/2\n###10\n12110\n00000');

answers.tiles = [
  Tile.Covered,
  Tile.Flag,
  Tile.Question,
  Tile.Mine,
  Tile.Exploded,
  Tile.WrongFlag,
] satisfies number[];
answers.levels = ['beginner', 'intermediate', 'expert', 'evil', '7x5/3'].map(
  (text): Level => parseLevel(text),
);
answers.written = [
  formatLevel(level),
  cellName({ x: 29, y: 15 }),
  formatLayout(layout),
  formatPosition(position),
] satisfies string[];
answers.parsed = [
  parseCell('AD16', size) satisfies Cell,
  parseLayout('*.\n..') satisfies Layout,
  parsePosition('4x2/3\n#F?1\nX*!0') satisfies Position,
];

// Dealing

const request: DealRequest = { level, seed: 'a', start: cell };
answers.dealt = deal(request) satisfies Deal;
for (const rule of rules)
  answers[`dealt ${rule}`] = deal({ level, rule, seed: '雷 b', start: cell });
for (const grade of grades) {
  answers[`dealt ${grade}`] = deal(
    { ...request, rule: 'no-guess', grade },
    (spent) => spent satisfies number,
  );
}
answers['dealt with no room'] = deal({ ...request, level: parseLevel('4x4/12') });

// Playing

function stateOf(game: Game) {
  const { status, isOver, start, grade, minesLeft, score, clicks, pressed, canUndo } = game;
  const { undos, losses, timedOut, noRoomForOpening, marks, leftChords } = game;
  return {
    ...{ status, isOver, start, grade, minesLeft, score, clicks: { ...clicks }, pressed, canUndo },
    ...{ undos, losses, timedOut, noRoomForOpening, marks, leftChords },
    position: formatPosition(game.position),
    layout: game.layout && formatLayout(game.layout),
    elapsed: [game.elapsed(), game.elapsed(60_000)] satisfies number[],
  };
}

function play(name: string, setup: Partial<Setup>, inputs: Input[]): Game {
  const game = new Game(setup);
  const effects = inputs.map((input): Effect | undefined => game.apply(input));
  answers[name] = { effects, ...stateOf(game), again: stateOf(new Game(game.setup, game.log)) };
  return game;
}

const open = (x: number, y: number, time: number): Input => ({ kind: 'open', x, y, time });

answers['a game with no setup'] = stateOf(new Game());
answers['a log from any iterable'] = new Game({ layout }, new Set([open(2, 2, 0)])).status;
const won = play('moves', { layout, start: cell }, [
  open(2, 2, 0),
  { kind: 'mark', x: 0, y: 0, time: 900 },
  { kind: 'chord', x: 0, y: 1, time: 2000 },
]);
play('the mouse', { layout, leftChords: false }, [
  { kind: 'move', x: 2.5, y: 2.5, time: 0 },
  { kind: 'left-down', x: 2.5, y: 2.5, time: 0 },
  { kind: 'left-up', x: 2.5, y: 2.5, time: 0 },
  { kind: 'right-down', x: 0.25, y: 0.75, time: 100 },
  { kind: 'right-up', x: 0.25, y: 0.75, time: 200 },
  { kind: 'middle-down', x: 1.5, y: 1.5, time: 300 },
  { kind: 'middle-up', x: 1.5, y: 1.5, time: 400 },
  { kind: 'shift-left-down', x: 0.5, y: 1.5, time: 500 },
  { kind: 'let-go', x: 0.5, y: 1.5, time: 600 },
  { kind: 'left-down', x: 1.5, y: 0.5, time: 700 },
]);
play('settings and undo', { layout, marks: false, leftChords: true }, [
  open(2, 2, 0),
  { kind: 'marks-on', time: 100 },
  { kind: 'mark', x: 0, y: 0, time: 200 },
  { kind: 'mark', x: 0, y: 0, time: 300 },
  { kind: 'marks-off', time: 400 },
  { kind: 'left-chord-on', time: 500 },
  { kind: 'left-chord-off', time: 600 },
  open(2, 0, 700),
  { kind: 'undo', time: 700 },
]);
for (const clock of clocks)
  play(clock.mode, { layout, clock }, [open(2, 2, 0), { kind: 'wait', time: 6000 }]);
for (const rule of rules) play(`played ${rule}`, { level, rule, seed: 'c' }, [open(4, 4, 0)]);
play('played hard', { level, rule: 'no-guess', grade: 'hard', seed: 'c' }, [open(4, 4, 0)]);
const toss = parseLayout('*.\n..\n..');
play('spared', { layout: toss, rule: 'fair' }, [open(0, 2, 0), open(0, 0, 500)]);

const setup: Setup = {
  level: { width: 2, height: 3, mines: 1 },
  rule: 'no-guess',
  seed: 'd',
  clock: { mode: 'stopwatch' },
  marks: false,
  leftChords: true,
};
const ruled: Recording = {
  setup,
  log: [open(0, 2, 0), { kind: 'ruling', layout: toss, grade: 'easy', time: 0 }],
};
answers['a log with a ruling'] = stateOf(new Game(ruled.setup, ruled.log));

// Solving and measuring

const moveOptions: MoveOptions = { rule: 'opening' };
answers.analysis = analyse(position) satisfies Analysis;
answers['best move'] = [
  bestMove(position),
  bestMove(started, moveOptions),
  bestMove(won.position, {}),
] satisfies (Move | undefined)[];
answers['layout figures'] = measureLayout(layout) satisfies LayoutFigures;
answers['game figures'] = measureGame(won.recording) satisfies GameFigures;
answers['figures of a game'] = measureGame(won).timeMs;

// The coach

const hintOptions: HintOptions = {
  near: { x: 2, y: 0 },
  language: 'en',
  rule: 'safe',
  start: cell,
};
answers['safe hint'] = hint(started, hintOptions) satisfies Hint;
answers['wrong flag'] = hint(parsePosition('5x3/2\n#F#10\n12110\n00000'), {});
answers['no hint'] = hint(won.position);
const { kind, mineChance } = hint(parsePosition('2x3/1\n##\n11\n00'));
answers.guess = { kind, mineChance };
answers['marked start'] = hint(new Game({ layout }).position, { start: cell }).cell;
answers.explained = { steps: explain(started, { x: 2, y: 0 }) satisfies Step[] | undefined };
answers['not certain'] = [explain(position, { x: 0, y: 0 }, { language: 'zh' })];
const lost = new Game({ layout }, [open(2, 2, 0), open(2, 0, 1500)]);
answers['review of a win'] = review(won) satisfies Review;
answers['review of a loss'] = review(lost.recording, {});
answers['in Chinese'] = languages.map((language) =>
  [hint(started, { language }), review(lost, { language })].map(({ text }) =>
    /\p{sc=Han}/u.test(text),
  ),
);

// Files

const named: Recording = { setup: won.setup, log: won.log, player: '张三', statedTimeMs: 2000 };
for (const format of writable) {
  const bytes: Uint8Array = writeAs(format, named);
  const opened: Opened = readAny(bytes, `game.${format}`);
  const copies = [writeAs(format, won), writeAs(format, opened)].map((copy) => readAny(copy).kind);
  const read = { kind: opened.kind, format: opened.format, copies };
  if (opened.kind === 'replay') {
    const { recording, cellSize } = opened;
    const game = new Game(recording.setup, recording.log);
    answers[format] = {
      ...read,
      cellSize,
      player: recording.player,
      status: game.status,
      time: game.elapsed(),
    };
  } else if (opened.kind === 'board') answers[format] = { ...read, layout: opened.layout };
}
const bytesOf = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));
answers['a position file'] = readAny(
  writeAs('txt', { kind: 'position', format: 'text', position }),
);
answers['a board with a start'] = readAny(bytesOf('9x9:4,4,mb071b49fbd1cb6a0d5868'));

// Faults

function refusal(call: () => unknown) {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof SurefootError)) throw error;
    const { name, code, message, details } = error;
    return { name, code, message, details, cause: code === 'bad-file' ? details.cause : undefined };
  }
}

answers.faults = [
  () => parseLevel('huge'),
  () => parseLevel('1001x2/1'),
  () => parseLevel('5x5/25'),
  () => deal({ ...request, rule: 'lucky' as Rule }),
  () => deal({ ...request, rule: 'no-guess', grade: 'odd' as Grade }),
  () => deal({ ...request, rule: 'safe', grade: 'easy' }),
  () => new Game({ level: parseLevel('4x4/14'), rule: 'no-guess', seed: 'a' }).apply(open(1, 1, 0)),
  () => new Game({ clock: { mode: 'countdown', seconds: 0 } }),
  () => parseCell('3', size),
  () => parseCell('Z99', size),
  () => new Game().apply({ kind: 'jump' as 'wait', time: 0 }),
  () => readAny(new Uint8Array(40_000_000)),
  () => readAny(writeAs('evf', won).subarray(0, -12), 'cut.evf'),
  () => parseLayout(''),
  () => parseLayout('*..\n.q.'),
  () => parseLayout('*..\n..'),
  () => parsePosition('#1#'),
  () => parsePosition('3x1/1\n#1#\n###'),
  () => parsePosition('3x2/1\n#1#'),
  () => analyse({ ...position, tiles: new Uint8Array(1) }),
  () => analyse({ ...position, tiles: Uint8Array.of(99, 1, 9, 9) }),
  () => analyse(parsePosition('3x1/1\n0#2')),
  () => analyse(parsePosition('3x1/2\n#1#')),
  () => {
    throw new SurefootError('bad-cell', { text: 'x' });
  },
].map(refusal);
