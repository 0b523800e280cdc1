import * as v from 'valibot';
import { correctResult, setupSchema, summarySchema } from '../../formats/stored-game.ts';
import { CONTROL_KINDS, type Input, MOUSE_KINDS, MOVE_KINDS } from '../../play/input.ts';
import type { StoredValue } from '../shell/stored-value.ts';
import { writeGame } from './write-game.ts';

const { layout, grade } = setupSchema.entries;
const [time, x, y] = [v.number(), v.number(), v.number()];
const inputsSchema: v.GenericSchema<Input[]> = v.array(
  v.union([
    v.object({ kind: v.picklist([...MOUSE_KINDS, ...MOVE_KINDS]), time, x, y }),
    v.object({ kind: v.picklist(CONTROL_KINDS), time }),
    v.object({ kind: v.literal('ruling'), time, layout, grade, moved: v.optional(v.array(x)) }),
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

/** Stores the writes that the tab's earlier pages have left. Each is erased only once it is stored. */
export async function finishHandover(handover: StoredValue): Promise<void> {
  for (let lines = handover.read(); lines; lines = handover.read()) {
    const [line] = lines.split('\n', 1);
    if (!(await finishWrite(line))) return;
    handover.write(handover.read()?.slice(line.length + 1) || undefined);
  }
}

/** False if storage failed. */
async function finishWrite(json: string): Promise<boolean> {
  const parsed = v.safeParse(unfinishedSchema, json);
  if (!parsed.success) return true;
  const { storedLength, sentLength, setup, log } = parsed.output;
  const { length } = parsed.output.summary;
  const summary = correctResult(parsed.output.summary, setup, log.slice(0, length));
  const written = await writeGame({ summary, setup, log, storedLength });
  if (written !== 'conflict') return written !== undefined;
  return (await writeGame({ summary, setup, log, storedLength: sentLength })) !== undefined;
}
