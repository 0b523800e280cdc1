/** Gives the way to take the class off. It does the work of `:has()`, which Firefox 115 lacks. */
export function addClass(element: Element, name: string): () => void {
  element.classList.add(name);
  return () => element.classList.remove(name);
}
