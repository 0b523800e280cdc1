// Installs the dependencies, unless every one is already there in its pinned version.

import { existsSync } from 'node:fs';
import { projectPath, readManifest, run, stop } from './project.mjs';

const NPM_INSTALL = [
  'install',
  '--no-save',
  // Or else `prepare` would run this again.
  '--ignore-scripts',
  // These undo what `npm install -g`, `npm pack --dry-run` and NODE_ENV=production hand down.
  '--global=false',
  '--dry-run=false',
  '--include=dev',
];

/** @param {[string, string]} dependency */
function isInstalled([name, version]) {
  const exists = existsSync(projectPath('node_modules', name, 'package.json'));
  return exists && readManifest('node_modules', name).version === version;
}

const { dependencies, devDependencies } = readManifest();
if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  const npm = process.env.npm_execpath ?? stop('Run this through npm: npm run build');
  console.error('Installing the dependencies...');
  if (!run(process.execPath, [npm, ...NPM_INSTALL])) stop('The dependencies did not install.');
}
