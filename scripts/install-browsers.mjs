// Gets what the browser tests need: what is installed, else the system's package, else a download.

import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline/promises';
import { chromiumPath, DOWNLOADS, firefoxPath, webKitPaths } from '../test/support/browsers.mjs';
import { run, runTool, stop } from './project.mjs';

const isRoot = process.getuid?.() === 0;

/** A CI machine is there to be set up. Anywhere else, only its owner can agree to `sudo`. */
async function maySudo() {
  if (process.env.CI) return true;
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question('Install them with sudo apt-get? [y/N] ');
  terminal.close();
  return /^y/i.test(answer);
}

/**
 * Ubuntu is left out: its browser packages only lead to snaps.
 * @param {string[]} names
 */
async function installDebianPackages(names) {
  if (names.length === 0 || !run('grep', ['-qs', '^ID=debian$', '/etc/os-release'])) return;
  console.error(`The browser tests use these Debian packages: ${names.join(' ')}`);
  if (!isRoot && !(await maySudo())) return;
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', ...names]]) {
    const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
    run(isRoot ? command[0] : 'sudo', isRoot ? command.slice(1) : command);
  }
}

const lacksChineseFont = !spawnSync('fc-list', [':lang=zh']).stdout?.length;

await installDebianPackages([
  ...(chromiumPath() ? [] : ['chromium-headless-shell']),
  ...(firefoxPath() ? [] : ['firefox-esr']),
  ...(webKitPaths() ? [] : ['webkit2gtk-driver', 'xvfb', 'xauth', 'dbus-x11']),
  // Only screenshots need it, so the tests go on without.
  ...(lacksChineseFont ? ['fonts-wqy-microhei'] : []),
]);

if (!chromiumPath()) {
  console.error('Downloading Chromium to Playwright’s cache...');
  runTool('@playwright/test', 'playwright', 'install', 'chromium', '--no-shell');
}
if (!chromiumPath()) stop('No Chromium: install it, or set SUREFOOT_CHROMIUM to its path.');

if (!firefoxPath()) {
  console.error(`Downloading Firefox to ${DOWNLOADS}...`);
  runTool('@puppeteer/browsers', 'browsers', 'install', 'firefox@stable', '--path', DOWNLOADS);
}
if (!firefoxPath()) stop('No Firefox: install it, or set SUREFOOT_FIREFOX to its path.');
