// The first screen is plain elements kept up by signals. Preact would be a fifth of the first load,
// so it comes later, with the menus and dialogs.

import { effect } from '@preact/signals-core';

type Value = string | number | boolean;

/** An element of `index.html`. */
export function part(selector: string): HTMLElement {
  const found = document.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function canvasPart(selector: string): HTMLCanvasElement {
  return part(`${selector} > canvas`) as HTMLCanvasElement;
}

export { context2d } from '../../board/art/sheet.ts';

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Value>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

export function setAttributes(element: Element, attributes: Record<string, Value>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

export function bindAttributes(element: Element, attributes: () => Record<string, Value>): void {
  effect(() => setAttributes(element, attributes()));
}

export function bindText(node: Node, words: () => string): void {
  effect(() => {
    node.textContent = words();
  });
}

/** A click on it leaves the focus on the board, so that Space goes on opening cells. */
export function onPress(button: HTMLElement, run: () => void): void {
  button.addEventListener('mousedown', (event) => event.preventDefault());
  button.addEventListener('click', run);
}
