const PATTERNS = ['1-1', '1-2', '1-2-1', '1-2-2-1'] as const;

/** `plain` takes one number at a time, `pair` two that make no named pattern, and `chain` more. */
export const DEDUCTIONS = ['plain', ...PATTERNS, 'pair', 'chain'] as const;

export type Deduction = (typeof DEDUCTIONS)[number];

/** The parts of a game's time. They add up to it. */
export const PARTS = ['reading', 'travel', 'wasted-clicks', 'flagging', 'guessing'] as const;

export type PartName = (typeof PARTS)[number];

/** Each way to lose time that the report knows, and its kind. Stored drills go by these names. */
export const HABITS = {
  ...(Object.fromEntries(DEDUCTIONS.map((name) => [name, 'reading'])) as Record<
    Deduction,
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

export function patternIn(habit: HabitName): (typeof PATTERNS)[number] | undefined {
  return PATTERNS.find((name) => name === habit);
}
