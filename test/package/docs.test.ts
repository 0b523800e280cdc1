import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import * as library from '../../dist/node/index.js';
import { scratchFolder } from '../support/cli.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const LIBRARY = new URL('../../dist/node/index.js', import.meta.url);
const COMMAND = join(ROOT, 'dist', 'node', 'cli', 'main.js');

const pages = [
  'README.md',
  'README.zh.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
]
  .filter((name) => name.endsWith('.md'))
  .map((name) => ({ name, text: readFileSync(join(ROOT, name), 'utf8') }));

function examplesIn(language) {
  const fence = new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm');
  return pages.flatMap(({ name, text }) =>
    Array.from(text.matchAll(fence), ([, code], at) => ({ name, at, code })),
  );
}

test.each(['js', 'console'])('the docs have %s examples', (language) => {
  expect(examplesIn(language)).not.toEqual([]);
});

const squeezed = (text) => text.replace(/\s/g, '');

// What a line prints stands in the comment after it.
test.each(examplesIn('js'))('script $at of $name prints what it says', ({ code }) => {
  const script = join(scratchFolder(), 'example.mjs');
  writeFileSync(script, code.replace("'surefoot'", `'${LIBRARY.href}'`));
  const printed = execFileSync(process.execPath, [script], {
    encoding: 'utf8',
    env: { NO_COLOR: '1' },
  });
  const promised = Array.from(
    code.matchAll(/console\.log\(.*; \/\/ (.*)/g),
    ([, output]) => output,
  );
  expect(squeezed(printed)).toBe(squeezed(promised.join('')));
});

test.skipIf(process.platform === 'win32').each(examplesIn('console'))(
  'session $at of $name prints what it says',
  ({ code }) => {
    const lines = code.split('\n');
    const commands = lines.filter((line) => line.startsWith('$ ')).map((line) => line.slice(2));
    const script = [`surefoot() { "${process.execPath}" "${COMMAND}" "$@"; }`, ...commands].join(
      '\n',
    );
    const printed = execFileSync('sh', ['-ec', script], { encoding: 'utf8', cwd: scratchFolder() });
    expect(printed.trimEnd()).toBe(
      lines
        .filter((line) => !line.startsWith('$ '))
        .join('\n')
        .trimEnd(),
    );
  },
);

test.each(pages)('every link and picture in $name leads somewhere', ({ name, text }) => {
  const links = text.matchAll(/(?:\]\(|<img src=")(?!https?:)([^)"#]*)(?:#([^)"]*))?[)"]/g);
  const broken = [...links].filter(([, file, heading]) => {
    const path = file ? join(ROOT, dirname(name), file) : join(ROOT, name);
    if (!existsSync(path) || !heading) return !existsSync(path);
    const headings = readFileSync(path, 'utf8')
      .toLowerCase()
      .match(/(?<=^#+ ).*/gm);
    return !headings.some((each) => each.replace(/[^\w -]/g, '').replaceAll(' ', '-') === heading);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('every export is in the library’s page', () => {
  const { text } = pages.find(({ name }) => name === 'docs/library.md');
  expect(Object.keys(library).filter((name) => !new RegExp(`\\b${name}\\b`).test(text))).toEqual(
    [],
  );
});
