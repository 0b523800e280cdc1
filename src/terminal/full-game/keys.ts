import type { Cell } from '../../engine/grid.ts';

/** The game's keys, in the order of the footer, which names the first of each. */
export const GAME_KEYS = {
  open: [' ', 'enter', 'home'],
  flag: ['f', 'end'],
  hint: ['?'],
  chances: ['c'],
  undo: ['u', 'z'],
  pause: ['p'],
  new: ['n', 'f2'],
  menu: ['m'],
  quit: ['q'],
};

export const MENU_KEYS = {
  start: ['enter', ' '],
  daily: ['d'],
  retry: ['r'],
  back: ['escape', 'm'],
};

const LEAP = 5;

export const DIRECTIONS = new Map<string, Cell>(
  (
    [
      ['left', 'h', -1, 0],
      ['down', 'j', 0, 1],
      ['up', 'k', 0, -1],
      ['right', 'l', 1, 0],
    ] as const
  ).flatMap(([arrow, letter, x, y]) => [
    [arrow, { x, y }],
    [letter, { x, y }],
    [letter.toUpperCase(), { x: LEAP * x, y: LEAP * y }],
  ]),
);

export function commandFor<Name extends string>(
  table: Record<Name, string[]>,
  key: string,
): Name | undefined {
  return (Object.keys(table) as Name[]).find((name) => table[name].includes(key));
}

/** Each command's first key, and what it does. */
export function describeKeys<Name extends string>(
  table: Record<Name, string[]>,
  words: Record<NoInfer<Name> | 'space', string>,
): string[] {
  const names: Partial<Record<string, string>> = {
    ' ': words.space,
    enter: 'Enter',
    escape: 'Esc',
  };
  return (Object.keys(table) as Name[]).map((name) => {
    const [key] = table[name];
    return `${names[key] ?? key} ${words[name]}`;
  });
}
