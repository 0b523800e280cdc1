import { showDialog } from '../dialogs/open-dialog.ts';

export function showHelp(): void {
  showDialog(import('./how-to-play.tsx').then((module) => module.HowToPlay));
}
