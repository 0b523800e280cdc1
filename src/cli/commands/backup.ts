import { createReadStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { readBackup, writeBackup } from '../../formats/backup/backup.ts';
import type { BackupRecord } from '../../formats/backup/records.ts';
import { supersedes } from '../../formats/stored-game.ts';
import words from '../../locales/compiled/en/cli.ts';
import { causeOf } from '../../terminal/cause.ts';
import { GameFolder, userFolder } from '../../terminal/store/game-folder.ts';
import { writeAtomically } from '../io/files.ts';
import { print } from '../io/output.ts';

function openStore(folder = userFolder()): GameFolder {
  return new GameFolder(folder, (fault) =>
    process.stderr.write(`surefoot: ${words.backup[fault]}\n`),
  );
}

export async function exportBackup(file: string): Promise<void> {
  let games = 0;
  function* records(): Generator<BackupRecord> {
    for (const game of openStore().games()) {
      games++;
      yield { kind: 'game', ...game };
    }
  }
  if (file === '-') return pipeline(writeBackup(records()), process.stdout, { end: false });
  await writeAtomically(file, writeBackup(records()));
  await print(words.backup.wrote({ games }));
}

/** The games wait in a folder of their own until the file has proved sound to its end. */
export async function importBackup(file: string): Promise<void> {
  const stagingFolder = mkdtempSync(join(tmpdir(), 'surefoot-import-'));
  try {
    const staging = openStore(stagingFolder);
    await readInto(staging, file);
    const totals = merge(staging, userFolder());
    await print(words.backup.added(totals));
  } finally {
    rmSync(stagingFolder, { recursive: true, force: true });
  }
}

function merge(staging: GameFolder, folder: string): { added: number; known: number } {
  const store = openStore(folder);
  const totals = { added: 0, known: 0 };
  try {
    for (const game of staging.games()) {
      const own = store.get(game.summary.id, game.summary.result);
      if (!own || supersedes(game.summary, own.summary)) store.put(game);
      totals[own ? 'known' : 'added']++;
    }
  } catch (error) {
    throw new Error(`${folder}: ${causeOf(error)}`, { cause: error });
  }
  return totals;
}

async function readInto(store: GameFolder, file: string): Promise<void> {
  const source: Readable = file === '-' ? process.stdin : createReadStream(file);
  let unreadable: unknown;
  source.on('error', (error) => (unreadable = error));
  try {
    for await (const record of readBackup(Readable.toWeb(source) as ReadableStream<Uint8Array>)) {
      if (record.kind === 'game') store.put(record);
    }
  } catch (error) {
    throw new Error(
      `${file === '-' ? words.standardInput : file}: ${causeOf(unreadable ?? error)}`,
      {
        cause: error,
      },
    );
  }
}
