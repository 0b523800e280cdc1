const LONGEST_PART_MS = 30;
const ITEMS_AT_ONCE = 2000;

/** Works through a list a slice at a time, and lets the page answer in between. */
export async function inParts<Item>(
  items: readonly Item[],
  work: (slice: Item[]) => void,
): Promise<void> {
  let since = performance.now();
  for (let from = 0; from < items.length; from += ITEMS_AT_ONCE) {
    if (performance.now() - since > LONGEST_PART_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      since = performance.now();
    }
    work(items.slice(from, from + ITEMS_AT_ONCE));
  }
}
