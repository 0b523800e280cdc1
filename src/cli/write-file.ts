import { randomUUID } from 'node:crypto';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { causeOf } from '../terminal/cause.ts';

/** Writes all of a file or none, so that a full disk cannot spoil the one that it replaces. */
export async function writeWhole(
  path: string,
  bytes: Uint8Array | AsyncIterable<Uint8Array>,
): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => undefined);
  const draft = join(dirname(target), `.surefoot-${randomUUID()}`);
  try {
    // A device or a pipe is to be written to, not replaced.
    if (existing && !existing.isFile()) return await writeFile(target, bytes);
    await writeFile(draft, bytes, { mode: existing?.mode });
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw new Error(`${path}: ${causeOf(error)}`, { cause: error });
  }
}
