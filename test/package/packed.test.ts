import { exec } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { projectPath } from '../../scripts/project.mjs';
import { addressOf, startSurefoot } from '../support/cli.ts';

const NOT_IN_A_CLONE = ['.git', 'dist', 'node_modules', 'test-results'];

const scratch = mkdtempSync(join(tmpdir(), 'surefoot-'));
const clone = join(scratch, 'clone');
const consumer = join(scratch, 'consumer');
const installed = join(consumer, 'node_modules', 'surefoot');

async function shell(cwd: string, command: string): Promise<string> {
  return (await promisify(exec)(command, { cwd })).stdout;
}

beforeAll(async () => {
  // Packing builds, so it is done in a copy: other tests are using this checkout's dist/.
  for (const name of readdirSync(projectPath())) {
    if (NOT_IN_A_CLONE.includes(name)) continue;
    cpSync(projectPath(name), join(clone, name), { recursive: true });
  }
  symlinkSync(projectPath('node_modules'), join(clone, 'node_modules'), 'junction');
  await shell(clone, 'npm pack');

  mkdirSync(consumer);
  writeFileSync(join(consumer, 'package.json'), '{ "type": "module" }');
  const tarball = `../clone/surefoot-${manifest.version}.tgz`;
  await shell(consumer, `npm install --prefer-offline --no-audit ${tarball}`);
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('installs the command', async () => {
  expect(await shell(consumer, 'npx --no -- surefoot --version')).toBe(`${manifest.version}\n`);
});

test('serves the page and all that it links', async () => {
  const command = join(installed, manifest.bin.surefoot);
  const address = await addressOf(startSurefoot(['--port', '0', '--no-open'], { command }));
  const page = await (await fetch(address)).text();
  const links = Array.from(page.matchAll(/="\.\/([^"]+)"/g), ([, path]) => new URL(path, address));
  expect(links).not.toEqual([]);
  const responses = await Promise.all(links.map((link) => fetch(link, { method: 'HEAD' })));
  expect(responses.map(({ status }) => status)).toEqual(links.map(() => 200));
});

test('imports as a library, with types that need neither Node nor the DOM', async () => {
  const program = `
    import { formatPosition, Game, parseLayout } from 'surefoot';
    declare const console: { log(text: string): void };
    const game = new Game({ layout: parseLayout('*.*..\\n.....\\n.....') });
    game.apply({ kind: 'open', x: 2, y: 2, time: 0 });
    // @ts-expect-error Without real types this would compile, and that would be the error.
    game.status satisfies number;
    console.log(formatPosition(game.position).trim());`;
  writeFileSync(join(consumer, 'main.ts'), program);
  const tsc = projectPath('node_modules', 'typescript', 'bin', 'tsc');
  await shell(consumer, `node "${tsc}" --strict --module nodenext --lib es2023 main.ts`);
  expect(await shell(consumer, 'node main.js')).toBe('5x3/2\n###10\n12110\n00000\n');
});

test('its exports and types pass publint and Are The Types Wrong', async () => {
  const tarball = `surefoot-${manifest.version}.tgz`;
  expect(await shell(clone, `npx --no -- publint run ${tarball} --strict`)).toContain('All good');
  // It exits with an error if it finds a problem.
  expect(await shell(clone, `npx --no -- attw ${tarball} --profile esm-only`)).toContain(
    'surefoot/element',
  );
});

test.each([
  ['js', 'bot.mjs', '--bot bot.mjs'],
  ['python', 'bot.py', '--bot-command "python3 bot.py"'],
])('the docs’ bot in %s plays, and wins some', async (language, file, option) => {
  const page = readFileSync(projectPath('docs', 'arena.md'), 'utf8');
  writeFileSync(join(consumer, file), page.split(`\`\`\`${language}\n`)[1].split('```')[0]);
  const report = JSON.parse(
    await shell(
      consumer,
      `npx --no -- surefoot autoplay 28x4/10 --games 30 --seed a --json --timeout 60000 ${option}`,
    ),
  );
  expect(report).toMatchObject({ games: 30, forfeits: 0 });
  expect(report.wins).toBeGreaterThan(10);
});
