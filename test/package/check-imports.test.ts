import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** Runs the check on a temporary folder that holds these files. */
function check(files: Record<string, string>): { status: number | null; stderr: string } {
  const root = mkdtempSync(join(tmpdir(), 'surefoot-imports-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const { status, stderr } = spawnSync(process.execPath, ['scripts/check-imports.mjs', root], {
    encoding: 'utf8',
  });
  return { status, stderr };
}

test('imports that follow the layers pass', () => {
  const files = {
    'index.ts': "export * from './dealer/a.ts';",
    'dealer/a.ts': "import '../solver/a.ts'; import './b.ts'; import 'valibot';",
    'dealer/b.ts': "import './a.ts'; // import '../web/a.ts';",
    'solver/a.ts': "import '../engine/position.ts'; import '../language/a.ts';",
    'cli/a.ts': "import('../terminal/a.ts'); new URL('../../package.json', import.meta.url);",
  };
  expect(check(files)).toEqual({ status: 0, stderr: '' });
});

test.each([
  "import { b } from '../b.ts';",
  "import type { B } from '../b.ts';",
  "type B = import('../b.ts').B;",
  "export { b } from '../b.ts';",
  "export * from '../b.ts';",
  "const load = () => import('../b.ts');",
  'const load = () => import(`../b.ts`);',
  "new Worker(new URL('../b.ts', import.meta.url));",
])('a folder and its subfolder may not import each other: %s', (text) => {
  expect(check({ 'web/a.ts': "import './inner/c.tsx';", 'web/inner/c.tsx': text })).toEqual({
    status: 1,
    stderr:
      'Folders import each other:\n  web/a.ts > web/inner/c.tsx\n  web/inner/c.tsx > web/b.ts\n',
  });
});

test('a cycle through three folders is named once, with all its imports', () => {
  const { stderr } = check({
    'web/a/a.ts': "import '../b/b.ts';",
    'web/b/b.ts': "import('../c/c.ts');",
    'web/c/c.ts': "import '../a/other.ts';",
  });
  expect(stderr.match(/each other/g)).toHaveLength(1);
  expect(stderr.match(/ > /g)).toHaveLength(3);
});

test.each([
  ['engine/a.ts', "import '../play/b.ts';", 'layers: engine/a.ts > play/b.ts'],
  ['play/a.ts', "import('../web/b.ts');", 'layers: play/a.ts > web/b.ts'],
  ['coach/a.ts', "import '../formats/b.ts';", 'layers: coach/a.ts > formats/b.ts'],
  ['solver/a.ts', "import '../dealer/b.ts';", 'layers: solver/a.ts > dealer/b.ts'],
  ['terminal/a.ts', "import '../cli/b.ts';", 'layers: terminal/a.ts > cli/b.ts'],
  ['web/a.ts', "import '../index.ts';", 'layers: web/a.ts > index.ts'],
  ['solver/x/a.ts', "import type { L } from '../../engine/layout.ts';", 'may not see the mines'],
  ['solver/a.ts', "import './clicks/b.ts';", 'may not see the mines'],
  ['misc/a.ts', '', 'In no layer: misc'],
  ['play/a.ts', 'import {', 'play/a.ts: '],
  ['play/a.txt', '', 'No source files'],
])('%s fails with "%s"', (path, text, message) => {
  expect(check({ [path]: text })).toEqual({ status: 1, stderr: expect.stringContaining(message) });
});
