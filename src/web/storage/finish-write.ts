import * as v from 'valibot';
import { inputsSchema, setupSchema, summarySchema } from './game-schemas.ts';
import { type GameWrite, writeGame } from './write-game.ts';

export interface UnfinishedWrite extends GameWrite {
  /** The length of the log in the write that was on its way, which may or may not have landed. */
  readonly sentLength: number | undefined;
}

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
