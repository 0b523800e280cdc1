import * as v from 'valibot';
import { GRADES } from '../../engine/grade.ts';
import { CONTROL_KINDS, type Input, MOUSE_KINDS, MOVE_KINDS } from '../../play/input.ts';
import { OUTCOMES } from '../../play/result.ts';
import { countdownSchema, dateSchema, levelSchema, ruleSchema, wholeNumber } from './schemas.ts';

const clockSchema = v.union([
  v.object({ mode: v.picklist(['stopwatch', 'untimed']) }),
  v.object({ mode: v.literal('countdown'), seconds: countdownSchema }),
]);

const gradeSchema = v.optional(v.picklist(GRADES));

const layoutSchema = v.pipe(
  v.object({
    width: v.number(),
    height: v.number(),
    mines: v.number(),
    isMine: v.custom<Uint8Array>((value) => value instanceof Uint8Array),
  }),
  v.check(
    ({ width, height, mines, isMine }) =>
      isMine.length === width * height &&
      isMine.reduce((sum, mine) => sum + (mine > 1 ? NaN : mine), 0) === mines,
  ),
);

/** In `setups`, by game. Written once. */
export const setupSchema = v.object({
  level: levelSchema,
  rule: ruleSchema,
  grade: gradeSchema,
  seed: v.string(),
  layout: v.optional(layoutSchema),
  start: v.optional(v.object({ x: v.number(), y: v.number() })),
  clock: clockSchema,
  marks: v.boolean(),
  leftChords: v.boolean(),
});

/** In `inputs`, by game and the place in its log at which they begin. */
export const inputsSchema: v.GenericSchema<Input[]> = v.array(
  v.union([
    v.object({
      kind: v.picklist([...MOUSE_KINDS, ...MOVE_KINDS]),
      time: v.number(),
      x: v.number(),
      y: v.number(),
    }),
    v.object({ kind: v.picklist(CONTROL_KINDS), time: v.number() }),
    v.object({
      kind: v.literal('ruling'),
      time: v.number(),
      layout: v.optional(layoutSchema),
      grade: gradeSchema,
    }),
  ]),
);

/** In `games`. Small, as it is written again with every move and every second of play. */
export const summarySchema = v.object({
  id: v.string(),
  /** Fixed from the moment that the game first ends. */
  result: v.object({
    level: levelSchema,
    rule: ruleSchema,
    clock: clockSchema,
    practice: v.boolean(),
    assisted: v.boolean(),
    outcome: v.picklist(OUTCOMES),
    timeMs: wholeNumber(0),
    score: v.number(),
    date: dateSchema,
  }),
  circumstances: v.object({ practice: v.boolean(), assisted: v.boolean(), abandoned: v.boolean() }),
  /** The stopwatch's reading. */
  time: wholeNumber(0),
  /** How many inputs are stored. */
  length: wholeNumber(0),
  /** When it was last played. Only a game that can go on has this, so the index lists just those. */
  resumableAt: v.optional(dateSchema),
});

export type Summary = v.InferOutput<typeof summarySchema>;

export function inputsOf(id: IDBValidKey): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}
