import { effect, signal, untracked } from '@preact/signals-core';
import { create } from '../../../board/dom.ts';
import { addCommands, loadAllCommands, MENUS, type MenuName, runCommand } from '../commands.ts';
import { bindAttributes, bindText, part } from '../dom.ts';
import { inBackground } from '../notices.ts';
import { text, withWords } from '../words.ts';
import type * as Popup from './menu-popup.tsx';

const NAMES = Object.keys(MENUS) as MenuName[];

const opened = signal<MenuName | undefined>(undefined);
const focused = signal<MenuName>('game');

/** What is in the menus loads once the player comes near them. */
const popup = signal<typeof Popup | undefined>(undefined);

export function mountMenuBar(): void {
  const bar = part('.menu-bar');
  const backdrop = part('.menu-backdrop');
  bar.append(...NAMES.map(createMenu));
  bindAttributes(bar, () => ({ 'aria-label': text.value.menuBar }));
  bar.addEventListener('keydown', pressKey);
  // A press between two items would drop the focus, and the keys would play behind the menu.
  bar.addEventListener('mousedown', (event) => event.preventDefault());
  for (const type of ['pointerenter', 'focusin']) bar.addEventListener(type, loadPopup);
  for (const type of ['click', 'contextmenu']) backdrop.addEventListener(type, leave);
  effect(() => {
    backdrop.hidden = !opened.value;
  });
  addCommands({
    menuBar: {
      keys: ['F10'],
      run: () => (bar.matches(':focus-within') ? leave() : focusTitle('game')),
    },
  });
}

function focusTitle(name: MenuName): void {
  part(`#menu-${name}`).focus();
}

function loadPopup(): void {
  const loading = inBackground(withWords(import('./menu-popup.tsx')));
  void Promise.all([loading, loadAllCommands()]).then(([loaded]) => (popup.value = loaded));
}

function open(name: MenuName): void {
  loadPopup();
  if (opened.value === name) return;
  focusTitle(name);
  opened.value = name;
}

function leave(): void {
  opened.value = undefined;
  void runCommand('focusBoard');
}

function createMenu(name: MenuName): Element {
  const title = create('button', { id: `menu-${name}`, role: 'menuitem', 'aria-haspopup': 'menu' });
  const place = create('div', { role: 'none' });
  bindText(title, () => text.value[name]);
  bindAttributes(title, () => ({
    'aria-expanded': opened.value === name,
    tabindex: focused.value === name ? 0 : -1,
  }));
  effect(() => {
    const loaded = opened.value === name ? popup.value : undefined;
    return untracked(() => loaded?.showMenu(place, name, leave));
  });
  title.addEventListener('focus', () => (focused.value = name));
  // As in Windows, a mouse opens a menu on the press. The click that follows must not close it.
  let openedByPress = false;
  title.addEventListener('pointerdown', ({ pointerType, button }) => {
    openedByPress = pointerType === 'mouse' && button === 0 && opened.value !== name;
    if (openedByPress) open(name);
  });
  title.addEventListener('click', () => {
    if (opened.value !== name) open(name);
    else if (!openedByPress) leave();
    openedByPress = false;
  });
  title.addEventListener('pointerenter', ({ pointerType }) => {
    if (pointerType === 'mouse' && opened.value) open(name);
  });
  return create('div', { role: 'none' }, title, place);
}

function pressKey(event: KeyboardEvent): void {
  const { key } = event;
  const at = NAMES.indexOf(focused.value);
  const step = { ArrowLeft: at - 1, ArrowRight: (at + 1) % NAMES.length, Home: 0, End: -1 }[key];
  const next = step === undefined ? undefined : NAMES.at(step);
  // Their commands have run, and the result must not be behind a menu.
  if (key === 'F1' || key === 'F2') return leave();
  if (event.defaultPrevented) return;
  if (next) {
    if (opened.value) open(next);
    else focusTitle(next);
  } else if (key === 'ArrowDown' || key === 'ArrowUp') {
    open(focused.value);
  } else if (key === 'Escape' && !opened.value) {
    event.stopPropagation();
    leave();
  } else if (key === 'Escape' || key === 'Tab') {
    focusTitle(focused.value);
    opened.value = undefined;
  } else {
    return;
  }
  if (key !== 'Tab') event.preventDefault();
}
