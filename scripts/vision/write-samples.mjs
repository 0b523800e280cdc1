// Writes a network's training samples: for each, a byte of label and then its input times 24.
// Usage: node scripts/vision/write-samples.mjs cell|character FIRST_SEED COUNT FILE

import { appendFileSync } from 'node:fs';
import sharp from 'sharp';

const [name, first, count, file] = process.argv.slice(2);
const samplesOf = (await import(`./${name}-samples.mjs`))[`${name}Samples`];
sharp.cache(false);

for (let seed = Number(first); seed < Number(first) + Number(count); seed++) {
  const records = (await samplesOf(`training ${seed}`)).map(([label, input]) => {
    const record = new Int8Array(1 + input.length);
    record[0] = label;
    for (let at = 0; at < input.length; at++)
      record[at + 1] = Math.max(-127, Math.min(127, Math.round(24 * input[at])));
    return Buffer.from(record.buffer);
  });
  appendFileSync(file, Buffer.concat(records));
}
