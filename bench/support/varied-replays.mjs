import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const EVENT_BYTES = 8;
/** Enough to be past the first opening, which starts the clock. */
const EVENTS_KEPT = 200;

/**
 * Fills a folder with `count` different games, made from a folder of Arbiter's replays.
 * @param {string} archive @param {string} folder @param {number} count
 */
export function writeVariedReplays(archive, folder, count) {
  const originals = readdirSync(archive)
    .filter((name) => name.endsWith('.avf'))
    .map((name) => readFileSync(join(archive, name)));
  for (let number = 0; number < count; number++) {
    const copy = Math.floor(number / originals.length);
    writeFileSync(join(folder, `${number}.avf`), vary(originals[number % originals.length], copy));
  }
}

/** The same game in another minute, with a pause of `copy` seconds in it. @param {Buffer} original @param {number} copy */
function vary(original, copy) {
  const bytes = Buffer.from(original);
  const text = bytes.toString('latin1');
  const info = /(\[[0-3]\|[^:\]]*:)(\d\d)?[^\]]*\]/.exec(text);
  if (!info) throw new Error('A replay has no date');
  if (info[2]) bytes.write(`${copy % 60}`.padStart(2, '0'), info.index + info[1].length);
  let at = info.index + info[0].length;
  while (bytes[at + 1] > 1 || bytes[at + 2] !== 1) at++;
  for (let event = 0; ; event++, at += EVENT_BYTES) {
    const seconds = bytes[at + 6] * 256 + bytes[at + 2];
    if (seconds === 0) return bytes;
    if (event < EVENTS_KEPT) continue;
    bytes[at + 6] = (seconds + copy) >> 8;
    bytes[at + 2] = seconds + copy;
  }
}
