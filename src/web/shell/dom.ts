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

export function bindAttributes(element: Element, attributes: () => Attributes): void {
  effect(() => setAttributes(element, attributes()));
}

export function bindText(node: Node, words: () => string): void {
  effect(() => setText(node, words()));
}
