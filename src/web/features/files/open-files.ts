import { escapeControls } from '../../../engine/problems.ts';
import { type Opened, readAny } from '../../../formats/any/read-any.ts';
import { checkFileSize } from '../../../formats/text.ts';
import { runCommand } from '../../shell/commands.ts';
import { dismiss, notify } from '../../shell/notices.ts';
import { closeDialog } from '../../shell/open-dialog.ts';
import { area, describeError } from '../../shell/words.ts';
import { storeImported } from '../../storage/write-game.ts';
import { type Listed, listFiles, type Source } from './list-files.ts';

const words = area('files');
const MOST_FAILURES_NAMED = 3;

/** What became of the files that were opened together. */
interface Batch {
  /** The board can show only one: the first replay, or else the first board or position. */
  shown?: Opened;
  /** The ids of the replays, which are the same for two copies of one game. */
  readonly stored: Set<string>;
  /** Boards and positions. */
  boards: number;
  readonly failures: (() => string)[];
}

/** Adds every replay to the history, and shows one file. A file that fails does not stop the rest. */
export async function openFiles(sources: readonly Source[]): Promise<void> {
  const files = await listFiles(sources);
  const batch: Batch = { stored: new Set(), boards: 0, failures: [] };
  dismiss('badInput');
  for (const [done, file] of files.entries()) {
    if (done > 0)
      notify({ topic: 'files', message: () => words.value.opening({ done, files: files.length }) });
    await take(file, batch);
  }
  dismiss('files');
  // A dialog would hide the new board, or the reason why there is none.
  closeDialog();
  const { shown } = batch;
  if (shown?.kind === 'replay') await runCommand('replay', shown.recording);
  else if (shown?.kind === 'position') await runCommand('analysis', shown.position);
  // A board goes whole, as a challenge's file brings a grade and a ghost with it.
  else if (shown) await runCommand('openShared', shown);
  report(batch, files.length);
}

async function take({ name, read }: Listed, batch: Batch): Promise<void> {
  const called = (): string => escapeControls(name) || words.value.pasted;
  try {
    const file = await read();
    checkFileSize(file.size);
    const opened = readAny(new Uint8Array(await file.arrayBuffer()), name);
    if (opened.kind !== 'replay') {
      batch.boards++;
      batch.shown ??= opened;
    } else {
      if (batch.shown?.kind !== 'replay') batch.shown = opened;
      const id = await storeImported(opened.recording, dateOf(file));
      if (id) batch.stored.add(id);
    }
  } catch (error) {
    batch.failures.push(() => words.value.badFile({ name: called(), cause: describeError(error) }));
  }
}

function report({ shown, stored, boards, failures }: Batch, files: number): void {
  const boardsLeft = shown?.kind === 'replay' ? boards : boards - 1;
  const unnamed = failures.length - MOST_FAILURES_NAMED;
  const message = (): string =>
    [
      files === 0 && words.value.noFiles,
      files > 1 && stored.size > 0 && words.value.stored({ replays: stored.size }),
      boardsLeft > 0 && words.value.boardsLeft({ boards: boardsLeft }),
      ...failures.slice(0, MOST_FAILURES_NAMED).map((describe) => describe()),
      unnamed > 0 && words.value.moreFailures({ files: unnamed }),
    ]
      .filter(Boolean)
      .join(' ');
  const action = { label: () => words.value.showImported, run: showImported };
  if (message())
    notify({ topic: 'badInput', message, ...(files > 1 && stored.size > 0 && { action }) });
}

/** A replay is saved as its game ends. The dates inside replays have no fixed form. */
function dateOf({ lastModified }: File): number {
  return lastModified > 0 ? Math.min(lastModified, Date.now()) : Date.now();
}

function showImported(): void {
  dismiss('badInput');
  void runCommand('history', 'imported');
}
