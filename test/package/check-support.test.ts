import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.ts';

const SCRIPT = fileURLToPath(new URL('../../scripts/check-support.mjs', import.meta.url));
const check = (...folder) => spawnSync(process.execPath, [SCRIPT, ...folder], { encoding: 'utf8' });

test('the built page and element use nothing that a supported browser lacks', () => {
  expect(check()).toMatchObject({ status: 0, stderr: '' });
  expect(check('dist/element')).toMatchObject({ status: 0, stderr: '' });
});

test('the check names each planted use of something newer', () => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'a.js'),
    'a.toSorted();a.with(0,1);AbortSignal.any([]);Promise.withResolvers();b.ariaLabel="";a.at(0)',
  );
  writeFileSync(join(folder, 'a.css'), 'a:has(b){color:color-mix(in srgb,red,red);zoom:2;top:0}');
  const { status, stderr } = check(folder);
  expect(status).toBe(1);
  expect(stderr.match(/\S+(?= is missing)/g).toSorted()).toEqual(
    '.ariaLabel .toSorted .with .withResolvers :has AbortSignal.any Promise.withResolvers color-mix( zoom:'.split(
      ' ',
    ),
  );
});
