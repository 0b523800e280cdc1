// What the scripts share. They run straight after a clone, so this imports only from Node.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @param {string[]} parts */
export const projectPath = (...parts) => join(ROOT, ...parts);

/**
 * @typedef {object} Manifest
 * @property {string} version
 * @property {string | Record<string, string>} bin
 * @property {Record<string, string>} dependencies
 * @property {Record<string, string>} devDependencies
 */

/**
 * @param {string[]} folder
 * @returns {Manifest}
 */
export function readManifest(...folder) {
  return JSON.parse(readFileSync(projectPath(...folder, 'package.json'), 'utf8'));
}

/**
 * Runs a program and tells whether it succeeded. Its output goes to standard error, which keeps
 * standard output clean for `npm pack --json` and `npm start -s -- play --json`.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, args) {
  return spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2] }).status === 0;
}

/**
 * Runs a dependency's command through Node: on Windows, those in `.bin` need a shell.
 * @param {string} dependency
 * @param {string} command
 * @param {string[]} args
 */
export function runTool(dependency, command, ...args) {
  const { bin } = readManifest('node_modules', dependency);
  const script = typeof bin === 'string' ? bin : bin[command];
  return run(process.execPath, [projectPath('node_modules', dependency, script), ...args]);
}

/**
 * @param {string} cause
 * @returns {never}
 */
export function stop(cause) {
  console.error(cause);
  process.exit(1);
}

/** The README states these too. */
export const OLDEST_BROWSERS = { chrome: 109, firefox: 115, safari: 16.4 };
