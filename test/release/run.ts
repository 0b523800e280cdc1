// Runs the same programs against a release, to record them, and against this checkout.

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { jsonLines, scratchFolder } from '../support/cli.ts';
import { fixturePath, PROJECT } from './fixtures.ts';

const TSC = join(PROJECT, 'node_modules', 'typescript', 'bin', 'tsc');

const PRINT_ANSWERS = `
  import * as library from 'surefoot';
  import { answers } from './consumer.js';
  const plain = (_, value) => (value instanceof Uint8Array ? value.join() : value);
  console.log(JSON.stringify({ exports: Object.keys(library), answers }, plain));`;

export const commandOf = (root: string) => join(root, 'dist', 'node', 'cli', 'main.js');

/** Compiles a version's program against the package built at `root`, and runs it. */
export function runConsumer(root: string, version: string) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(root, join(cwd, 'node_modules', 'surefoot'), 'junction');
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(cwd, 'print.js'), PRINT_ANSWERS);
  cpSync(fixturePath(version, 'consumer.ts'), join(cwd, 'consumer.ts'));
  const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  const compiled = node(TSC, '--strict', '--module', 'nodenext', '--lib', 'es2023', 'consumer.ts');
  expect(compiled.stdout + compiled.stderr, 'what the compiler says').toBe('');
  const { stdout, stderr } = node('print.js');
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

export interface Call {
  /** The arguments, with a space between them. */
  readonly command: string;
  readonly input?: string;
}

/** A row of a layout, of a position or of the labelled board. The rest of plain output is prose. */
const BOARD_LINE = /^(\d+x\d+\/\d+|[*.]+|[#F?\d]+|\d+ +([#FX*!\d] ?)+|( +[A-Z])+)$/;

/** Makes the calls in turn, in a copy of a version's `files`. */
export function runCalls(root: string, version: string, calls: readonly Call[]) {
  const cwd = scratchFolder();
  cpSync(fixturePath(version, 'files'), cwd, { recursive: true });
  const env = { ...process.env, SUREFOOT_DATA: scratchFolder() };
  return calls.map(({ command, input }) => {
    const args = command.split(' ');
    const options = { cwd, env, input, encoding: 'utf8' } as const;
    const { status, stdout } = spawnSync(process.execPath, [commandOf(root), ...args], options);
    const printed =
      args.includes('--json') && stdout
        ? jsonLines(stdout)
        : stdout.split('\n').filter((line) => BOARD_LINE.test(line));
    return { command, input, status, printed };
  });
}
