import type { Page } from '@playwright/test';

/** The colours of the Windows game, and the ground of a wrong flag. */
const COLOURS = {
  '0000ff': 'blue',
  '008000': 'green',
  ff0000: 'red',
  '000080': 'navy',
  '800000': 'maroon',
  '008080': 'teal',
  '000000': 'black',
  '808080': 'grey',
  ffffff: 'white',
  ffe0a0: 'amber',
};

/** A classic tile is known by its top edge and by the colours in its middle. */
const TILES: Record<string, string | undefined> = {
  raised: '#',
  'raised black red': 'F',
  'raised black': '?',
  'raised green': '#',
  flat: '0',
  'flat blue': '1',
  'flat green': '2',
  'flat red': '3',
  'flat navy': '4',
  'flat maroon': '5',
  'flat teal': '6',
  'flat black': '7',
  'flat grey': '8',
  'flat black white': '*',
  'flat black red white': 'X',
  'flat amber grey': '!',
};

/** Reads the board from a screenshot, in the notation of `GamePage.shows`. A sunken cell is `0`. */
export async function tilesOnScreen(page: Page): Promise<string> {
  await page.locator('canvas.lights').evaluateAll((all) => all.forEach((each) => each.remove()));
  const png = (await page.screenshot()).toString('base64');
  const rows = await page.evaluate(describeCells, { png, colours: COLOURS });
  return rows.map((row) => row.map((look) => TILES[look] ?? `(${look})`).join('')).join('/');
}

/** Runs in the page, which has a PNG decoder and knows where the cells are. */
async function describeCells({ png, colours }: { png: string; colours: Record<string, string> }) {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  if (!context) throw new Error('No canvas');
  context.drawImage(picture, 0, 0);

  const describe = (cell: Element): string => {
    const box = cell.getBoundingClientRect();
    const unit = (box.width * devicePixelRatio) / 16;
    const coloursIn = (x: number, y: number, width: number, height: number): string[] => {
      const { data } = context.getImageData(
        Math.round(box.x * devicePixelRatio + x * unit),
        Math.round(box.y * devicePixelRatio + y * unit),
        Math.round(width * unit),
        Math.round(height * unit),
      );
      const found = new Set<string>();
      for (let at = 0; at < data.length; at += 4) {
        const hex = ((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]).toString(16);
        found.add(colours[hex.padStart(6, '0')]);
      }
      // The smoothed edge of a black shape passes through grey on silver, and maroon on red.
      if (found.has('black')) for (const blend of ['grey', 'maroon']) found.delete(blend);
      return [...found].filter(Boolean).toSorted();
    };
    const edge = coloursIn(4, 0, 8, 2).includes('white') ? 'raised' : 'flat';
    return [edge, ...coloursIn(3, 3, 10, 10)].join(' ');
  };
  return Array.from(document.querySelectorAll('[role=row]'), (row) =>
    Array.from(row.children, describe),
  );
}
