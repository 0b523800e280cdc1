import * as v from 'valibot';
import { GRADES } from '../../engine/grade.ts';
import { layoutSchema, setupSchema, summarySchema } from '../../formats/stored-game.ts';
import { CONTROL_KINDS, type Input, MOUSE_KINDS, MOVE_KINDS } from '../../play/input.ts';
import { type GameWrite, writeGame } from './write-game.ts';

export interface UnfinishedWrite extends GameWrite {
  /** The length of the log in the write that was on its way, which may or may not have landed. */
  readonly sentLength: number | undefined;
}

const inputsSchema: v.GenericSchema<Input[]> = v.array(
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
      grade: v.optional(v.picklist(GRADES)),
    }),
  ]),
);

const unfinishedSchema = v.pipe(
  v.string(),
  v.parseJson({
    reviver: (key, value: unknown) =>
      key === 'isMine' ? Uint8Array.from(value as number[]) : value,
  }),
  v.object({
    summary: summarySchema,
    setup: setupSchema,
    log: inputsSchema,
    storedLength: v.optional(v.number()),
    sentLength: v.optional(v.number()),
  }),
);

/** Stores an `UnfinishedWrite`, as JSON, that the tab's last page has left. */
export async function finishWrite(json: string): Promise<void> {
  const parsed = v.safeParse(unfinishedSchema, json);
  if (!parsed.success) return;
  const { storedLength, sentLength, ...write } = parsed.output;
  if ((await writeGame({ ...write, storedLength })) === 'conflict') {
    await writeGame({ ...write, storedLength: sentLength });
  }
}
