import { positionRows } from '../../dist/node/formats/position-text.js';
import { readScreenshot } from '../../dist/node/vision/read.js';

/** Flags, question marks and mines are all covered cells. */
const plain = (rows) => rows.join('/').replace(/[^\d/]/g, '#');

/**
 * Reads a picture whose rows are known. It is `exact`, `doubted` (wrong, with some doubt shown),
 * `wrong` (with none) or `missed`.
 */
export function score(pixels, rows) {
  let reading;
  try {
    reading = readScreenshot(pixels);
  } catch (error) {
    if (error.code !== 'no-board') throw error;
    return { verdict: 'missed' };
  }
  if (rows && plain(positionRows(reading)) === plain(rows)) return { verdict: 'exact', reading };
  return { verdict: reading.doubtful.length > 0 ? 'doubted' : 'wrong', reading };
}
