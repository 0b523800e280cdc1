import { escapeControls } from '../../../engine/problems.ts';
import { isBackup, isStray } from '../../../formats/any/read-any.ts';
import { imageFormatOf, SIGNATURE_BYTES } from '../../../formats/image.ts';
import { lacksMineCount } from '../../../formats/opened.ts';
import { unpackLog } from '../../../formats/packed-log.ts';
import type { StoredGame } from '../../../formats/stored-game.ts';
import { checkFileSize } from '../../../formats/text.ts';
import type { Recording } from '../../../play/setup.ts';
import { runCommand } from '../../shell/commands.ts';
import { dismiss, notify } from '../../shell/notices.ts';
import { closeDialog } from '../../shell/open-dialog.ts';
import { area, describeError } from '../../shell/words.ts';
import { askJob } from '../../solver/ask.ts';
import type { OpenedFile } from '../../solver/jobs.ts';
import { storeImported } from '../../storage/write-game.ts';
import { type Listed, listFiles, type Source } from './list-files.ts';

const words = area('files');
const MOST_FAILURES_NAMED = 3;

/** What became of the files that were opened together. */
interface Batch {
  /** The board can show only one: the first replay, or else the first board or position. */
  shown?: OpenedFile;
  /** The ids of the replays, which are the same for two copies of one game. */
  readonly stored: Set<string>;
  /** Boards and positions. */
  boards: number;
  /** Files that have nothing to do with Minesweeper. */
  strays: number;
  /** A position with no mine count. */
  uncounted?: Uint8Array;
  readonly backups: File[];
  readonly pictures: File[];
  readonly failures: (() => string)[];
}

/** Adds every replay to the history, and shows one file. A file that fails does not stop the rest. */
export async function openFiles(sources: readonly Source[]): Promise<void> {
  const files = await listFiles(sources);
  const batch: Batch = {
    stored: new Set(),
    boards: 0,
    strays: 0,
    backups: [],
    pictures: [],
    failures: [],
  };
  dismiss('badInput');
  for (const [done, file] of files.entries()) {
    if (done > 0)
      notify({ topic: 'files', message: () => words.value.opening({ done, files: files.length }) });
    await take(file, batch, files.length > 1);
  }
  dismiss('files');
  // A dialog would hide the new board, or the reason why there is none.
  closeDialog();
  const { shown } = batch;
  if (shown?.kind === 'replay') await runCommand('replay', recordingOf(shown.game));
  else if (shown?.kind === 'position') await runCommand('analysis', shown.position);
  // A board goes whole, as a challenge's file brings a grade and a ghost with it.
  else if (shown) await runCommand('openShared', shown);
  else if (batch.uncounted) await runCommand('askMineCount', batch.uncounted);
  // Among replays or boards, a picture is only a file that lay beside them.
  const picture = shown ? undefined : batch.pictures.shift();
  batch.strays += batch.pictures.length;
  report(batch, files.length);
  if (picture) await runCommand('openScreenshot', picture);
  for (const backup of batch.backups) await runCommand('importBackup', backup);
}

async function take({ name, read }: Listed, batch: Batch, isOneOfMany: boolean): Promise<void> {
  let bytes = new Uint8Array();
  const called = (): string => escapeControls(name) || words.value.pasted;
  try {
    const file = await read();
    // A backup has no limit on its size.
    const start = new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer());
    if (isBackup(start)) return void batch.backups.push(file);
    if (imageFormatOf(start)) return void batch.pictures.push(file);
    checkFileSize(file.size);
    bytes = new Uint8Array(await file.arrayBuffer());
    const opened = await askJob('openFile', [bytes, name, dateOf(file)]);
    if (!opened) return;
    if (opened.kind !== 'replay') {
      batch.boards++;
      batch.shown ??= opened;
    } else {
      if (batch.shown?.kind !== 'replay') batch.shown = opened;
      const id = await storeImported(opened.game);
      if (id) batch.stored.add(id);
    }
  } catch (error) {
    if (isOneOfMany && isStray(error, name)) batch.strays++;
    else if (!isOneOfMany && lacksMineCount(error)) batch.uncounted = bytes;
    else
      batch.failures.push(() =>
        words.value.badFile({ name: called(), cause: describeError(error) }),
      );
  }
}

function report({ shown, stored, boards, strays, failures }: Batch, files: number): void {
  const boardsLeft = shown?.kind === 'replay' ? boards : boards - 1;
  const unnamed = failures.length - MOST_FAILURES_NAMED;
  const message = (): string =>
    [
      files === 0 && words.value.noFiles,
      files > 1 && stored.size > 0 && words.value.stored({ replays: stored.size }),
      boardsLeft > 0 && words.value.boardsLeft({ boards: boardsLeft }),
      strays > 0 && words.value.passedOver({ files: strays }),
      ...failures.slice(0, MOST_FAILURES_NAMED).map((describe) => describe()),
      unnamed > 0 && words.value.moreFailures({ files: unnamed }),
    ]
      .filter(Boolean)
      .join(' ');
  const action = { label: () => words.value.showImported, run: showImported };
  if (message())
    notify({ topic: 'badInput', message, ...(files > 1 && stored.size > 0 && { action }) });
}

function recordingOf({ setup, log, summary }: StoredGame): Recording {
  return { setup, log: unpackLog(log), ...summary.imported };
}

/** For a replay that holds no date: it was probably saved as its game ended. */
function dateOf({ lastModified }: File): number {
  return lastModified > 0 ? Math.min(lastModified, Date.now()) : Date.now();
}

function showImported(): void {
  dismiss('badInput');
  void runCommand('history', 'imported');
}
