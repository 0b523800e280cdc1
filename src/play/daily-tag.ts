import { type Day, isDay } from './days.ts';

/** What every daily game's tag begins with. */
export const DAILY_TAG = 'daily:';

const LATE = ':late';

export interface DailyTag {
  readonly day: Day;
  /** Its first click came after its own day. Settled then, so that neither midnight nor travel can change it. */
  readonly late: boolean;
}

export function formatDailyTag(day: Day, today: Day): string {
  return DAILY_TAG + day + (day < today ? LATE : '');
}

export function parseDailyTag(tag: string | undefined): DailyTag | undefined {
  if (!tag?.startsWith(DAILY_TAG)) return undefined;
  const late = tag.endsWith(LATE);
  const day = tag.slice(DAILY_TAG.length, late ? -LATE.length : undefined);
  return isDay(day) ? { day, late } : undefined;
}
