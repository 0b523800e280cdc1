import { type Day, isDay } from './days.ts';

/** What every daily game's tag begins with. */
export const DAILY_TAG = 'daily:';

export const DAILY_KINDS = ['quick', 'regular', 'hard'] as const;

export type DailyKind = (typeof DAILY_KINDS)[number];

export interface DailyTag {
  readonly kind: DailyKind;
  readonly day: Day;
  /** Its first click came after its own day. Settled then, so that neither midnight nor travel can change it. */
  readonly late: boolean;
}

/** The regular board's tag names no kind, as it was once the only one. */
export function formatDailyTag({ kind, day }: Omit<DailyTag, 'late'>, today: Day): string {
  return DAILY_TAG + (kind === 'regular' ? '' : `${kind}:`) + day + (day < today ? ':late' : '');
}

export function parseDailyTag(tag = ''): DailyTag | undefined {
  const [, kind = 'regular', day, late] = /^daily:(?:(quick|hard):)?(.*?)(:late)?$/.exec(tag) ?? [];
  return day && isDay(day) ? { kind: kind as DailyKind, day, late: !!late } : undefined;
}
