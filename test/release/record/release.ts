import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fixturePath } from '../fixtures.ts';

/** scripts/pin-release.mjs sets these. */
export const { SUREFOOT_RELEASE: RELEASE = '', SUREFOOT_VERSION: VERSION = '' } = process.env;

/** The release's own library. */
export const library: typeof import('../../../src/index.ts') = await import(
  pathToFileURL(join(RELEASE, 'dist', 'node', 'index.js')).href
);

export function save(name: string, content: string | Uint8Array): void {
  const path = fixturePath(VERSION, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Whatever lies deeper than `depth` goes on one line, which keeps the files small and readable. */
export function saveJson(name: string, value: unknown, depth: number): void {
  save(name, `${indented(JSON.parse(JSON.stringify(value)), depth, '\n')}\n`);
}

function indented(value: unknown, depth: number, margin: string): string {
  if (depth === 0 || value === null || typeof value !== 'object') return JSON.stringify(value);
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(([name, field]) => {
    const label = isList ? '' : `${JSON.stringify(name)}: `;
    return `${margin} ${label}${indented(field, depth - 1, `${margin} `)}`;
  });
  return isList ? `[${lines.join()}${margin}]` : `{${lines.join()}${margin}}`;
}
