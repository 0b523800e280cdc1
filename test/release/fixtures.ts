import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('.', import.meta.url));

/** The root of the package under test. */
export const PROJECT = join(FOLDER, '..', '..');

/** Every release that is pinned. */
export const VERSIONS = readdirSync(FOLDER).filter((name) => name.startsWith('version-'));

export function fixturePath(version: string, ...parts: string[]): string {
  return join(FOLDER, version, ...parts);
}

export function readFixture(version: string, name: string) {
  return JSON.parse(readFileSync(fixturePath(version, name), 'utf8'));
}

/** A stored game, as its player left it. Boards have `/` between their rows. */
export interface Played {
  readonly name: string;
  readonly level: string;
  readonly status: string;
  readonly shows: string;
  /** Only an unfinished game has these: the cells that win it, and the board then. */
  readonly toOpen?: string[];
  readonly cleared?: string;
  /** The release misjudged it, so nothing is promised of its outcome, kind or time. */
  readonly misjudged?: boolean;
}
