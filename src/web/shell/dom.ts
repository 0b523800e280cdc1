// The first screen is plain elements kept up by signals. Preact would be a fifth of the first load,
// so it comes later, with the menus and dialogs.

import { effect } from '@preact/signals-core';
import { type Attributes, setAttributes, setText } from '../../board/dom.ts';

/** An element of `index.html`. */
export function part(selector: string): HTMLElement {
  const found = document.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function canvasPart(selector: string): HTMLCanvasElement {
  return part(`${selector} > canvas`) as HTMLCanvasElement;
}

export function bindAttributes(element: Element, attributes: () => Attributes): void {
  effect(() => setAttributes(element, attributes()));
}

export function bindText(node: Node, words: () => string): void {
  effect(() => setText(node, words()));
}

/** A click on it leaves the focus on the board, so that Space goes on opening cells. */
export function onPress(button: HTMLElement, run: () => void): void {
  button.addEventListener('mousedown', (event) => event.preventDefault());
  button.addEventListener('click', run);
}
