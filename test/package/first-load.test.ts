import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { firstLoadFiles } from '../../scripts/first-load.mjs';
import { scratchFolder } from '../support/cli.ts';

test('the size budget counts what is linked or imported, but not what loads later', () => {
  const folder = scratchFolder();
  const files = {
    'index.html': `<link rel="icon" href="./icon.svg"><script>start()</script>
      <script type="module" src="./main.js"></script><link rel="stylesheet" href="./main.css">`,
    'main.css': '',
    'main.js': 'import{a}from"./imported.js";import("./lazy.js")',
    'imported.js': 'import"./main.js";export{a}from"./passed-on.js"',
    'passed-on.js': 'export const a=1',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const counted = firstLoadFiles(join(folder, 'index.html')).map((path) => basename(path));
  expect(counted.toSorted()).toEqual(Object.keys(files).toSorted());
});
