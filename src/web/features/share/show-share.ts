import { showDialog } from '../../shell/open-dialog.ts';

export function showShare(): void {
  showDialog(import('./share-dialog.tsx').then((module) => module.ShareDialog));
}
