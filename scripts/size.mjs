// Holds what the page and the element load first to their budgets. Whatever does not fit has to load later.

import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { firstLoadFiles } from './first-load.mjs';
import { projectPath, stop } from './project.mjs';

const BUDGET_BYTES = { 'dist/web/index.html': 35_000, 'dist/element/surefoot-game.js': 25_000 };

for (const [entry, budget] of Object.entries(BUDGET_BYTES)) {
  let total = 0;
  for (const file of firstLoadFiles(projectPath(entry))) {
    const bytes = gzipSync(readFileSync(file)).length;
    console.log(`${String(bytes).padStart(7)}  ${relative(projectPath(), file)}`);
    total += bytes;
  }
  console.log(`First load: ${total} of ${budget} bytes gzip`);
  if (total > budget) stop(`The first load is ${total - budget} bytes over its budget.`);
}
