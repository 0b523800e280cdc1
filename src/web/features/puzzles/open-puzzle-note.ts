import type { WantedPuzzle } from '../../shell/commands.ts';
import { StoredValue } from '../../shell/stored-value.ts';

const note = new StoredValue('sessionStorage', 'puzzle');

/** The puzzle that this tab has open. */
export const openPuzzleNote = {
  read: (): WantedPuzzle | undefined => JSON.parse(note.read() ?? 'null') as WantedPuzzle,
  write: (wanted: WantedPuzzle | undefined): void => note.write(JSON.stringify(wanted)),
};
