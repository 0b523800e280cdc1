import type { Recording } from '../../../play/recording.ts';
import { showDialog } from '../../shell/open-dialog.ts';

export function showFigures(recording: Recording): void {
  showDialog(
    import('./figures-dialog.tsx').then(({ figuresDialogFor }) => figuresDialogFor(recording)),
  );
}
