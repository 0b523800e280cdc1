// `npm run bench [part...]`. Every other file in this folder is a part: a script that measures the
// built package and prints what it found. Each gets a process of its own, so none warms another.

import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { basename } from 'node:path';
import { projectPath, stop } from '../scripts/project.mjs';

const parts = readdirSync(projectPath('bench'))
  .filter((file) => file.endsWith('.mjs') && file !== 'run.mjs')
  .map((file) => basename(file, '.mjs'));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !parts.includes(name));
if (unknown !== undefined) stop(`"${unknown}" is not a part: use ${parts.join(', ')}`);

const machine = `${cpus()[0]?.model ?? process.arch}, ${availableParallelism()} cores`;
console.log(`${machine}, load ${loadavg()[0].toFixed(1)}, Node ${process.versions.node}`);
for (const part of asked.length > 0 ? asked : parts) {
  console.log(`\n${part}`);
  const script = projectPath('bench', `${part}.mjs`);
  if (spawnSync(process.execPath, [script], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
