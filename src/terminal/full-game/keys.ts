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
