import { showDialog } from '../../shell/open-dialog.ts';

export function showHelp(): void {
  showDialog(import('./how-to-play.tsx').then((module) => module.HowToPlay));
}
