import type { Day } from '../../../play/days.ts';
import { showDialog } from '../../shell/open-dialog.ts';

/** The fragment that opens the calendar. */
export const DAILY_MARK = '#daily';

/** At today, unless a day is given. */
export function showDaily(day?: Day): void {
  showDialog(import('./daily-dialog.tsx').then((module) => module.dailyDialogAt(day)));
}
