import { create } from '../../../board/dom.ts';
import { MENU_NAMES, runCommand } from '../commands.ts';
import { bindAttributes, bindText, part } from '../dom.ts';
import { text } from '../words.ts';

/** Only the titles. The rest is in `open-menus.ts`, which loads later. */
export function mountMenuBar(): void {
  const bar = part('.menu-bar');
  bindAttributes(bar, () => ({ 'aria-label': text.value.menuBar }));
  for (const name of MENU_NAMES) {
    const id = `menu-${name}`;
    const title = create('button', { id, role: 'menuitem', 'aria-haspopup': 'menu' });
    bindText(title, () => text.value[name]);
    title.addEventListener('click', () => void runCommand('menu', name));
    bar.append(create('div', { role: 'none' }, title));
  }
}
