// Checks the messages in src/locales/ and writes src/locales/compiled/.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compileLocales, findFaults, readLocales } from './locales.mjs';
import { projectPath, stop } from './project.mjs';

const source = process.argv[2] ?? projectPath('src', 'locales');
const target = join(source, 'compiled');

const locales = readLocales(source);
const faults = findFaults(locales);
if (faults.length > 0) stop(faults.join('\n'));

// Only what has changed is written, as a running server or test may be reading the rest.
const wanted = new Set();
for (const [name, code] of compileLocales(locales)) {
  const path = join(target, name);
  wanted.add(path);
  if (existsSync(path) && readFileSync(path, 'utf8') === code) continue;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, code);
}
for (const name of readdirSync(target, { recursive: true, encoding: 'utf8' })) {
  if (name.endsWith('.ts') && !wanted.has(join(target, name))) rmSync(join(target, name));
}
