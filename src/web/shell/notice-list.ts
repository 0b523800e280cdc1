import { effect } from '@preact/signals-core';
import { create } from '../../board/dom.ts';
import { runCommand } from './commands.ts';
import { part } from './dom.ts';
import { dismiss, type Notice, notices } from './notices.ts';
import { text } from './words.ts';

export function mountNotices(): void {
  effect(() => part('.notices').replaceChildren(...notices.value.flatMap(createNotice)));
}

function createNotice({ topic, message, action }: Notice): Element | [] {
  const words = text.value.notices;
  const said = message(words);
  if (!said) return [];
  const notice = create('div', { class: 'notice' }, create('p', {}, said));
  if (action) notice.append(createButton(action.label(words), action.run));
  notice.append(createButton(text.value.close, () => dismiss(topic)));
  return notice;
}

function createButton(label: string, run: () => void): Element {
  const button = create('button', { class: 'button' }, label);
  button.addEventListener('click', () => {
    run();
    void runCommand('focusBoard');
  });
  return button;
}
