// Holds the page's first load to its budget. Whatever does not fit has to load later.

import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { firstLoadFiles } from './first-load.mjs';
import { projectPath, stop } from './project.mjs';

const BUDGET_BYTES = 35_000;

let total = 0;
for (const file of firstLoadFiles(projectPath('dist', 'web', 'index.html'))) {
  const bytes = gzipSync(readFileSync(file)).length;
  console.log(`${String(bytes).padStart(7)}  ${relative(projectPath(), file)}`);
  total += bytes;
}
console.log(`First load: ${total} of ${BUDGET_BYTES} bytes gzip`);
if (total > BUDGET_BYTES) stop(`The first load is ${total - BUDGET_BYTES} bytes over its budget.`);
