import { DEDUCTIONS } from './needs.ts';

/** The parts of a game's time. They add up to it. */
export const PARTS = ['reading', 'travel', 'wasted-clicks', 'flagging', 'guessing'] as const;

export type PartName = (typeof PARTS)[number];

/** Each way to lose time that the report knows, and its kind. Stored drills go by these names. */
export const HABITS = {
  ...(Object.fromEntries(DEDUCTIONS.map((name) => [name, 'reading'])) as Record<
    (typeof DEDUCTIONS)[number],
    'reading'
  >),
  pauses: 'reading',
  detours: 'travel',
  hops: 'travel',
  'slow-pointer': 'travel',
  waste: 'wasted-clicks',
  'idle-flags': 'flagging',
  'slow-flags': 'flagging',
  dithering: 'guessing',
  gambles: 'guessing',
} as const satisfies Record<string, PartName>;

export type HabitName = keyof typeof HABITS;
