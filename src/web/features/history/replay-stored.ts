import { runCommand } from '../../shell/commands.ts';
import { closeDialog } from '../../shell/open-dialog.ts';
import { readRecording } from '../../storage/read-games.ts';

export async function replayStored(id: string): Promise<void> {
  const recording = await readRecording(id);
  // Even if the game cannot be read: a notice says why, and the dialog would cover it.
  closeDialog();
  if (recording) await runCommand('replay', recording);
}
