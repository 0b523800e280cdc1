// Gets what the browser tests need: what is installed, else the system's package, else a download.

import { spawnSync } from 'node:child_process';
import { chromiumPath, DOWNLOADS, firefoxPath } from '../test/support/browsers.mjs';
import { run, runTool, stop } from './project.mjs';

/**
 * Installs a Debian package, if that takes no password. Ubuntu is left out: its browser packages
 * only lead to snaps, which cannot read a test's temporary profile.
 * @param {string} name
 */
function installSystemPackage(name) {
  if (!run('grep', ['-qs', '^ID=debian$', '/etc/os-release'])) return false;
  /** @param {string[]} args */
  const aptGet = (...args) => {
    const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
    return process.getuid?.() === 0 ? run('env', command) : run('sudo', ['-n', 'env', ...command]);
  };
  console.error(`Installing ${name}...`);
  aptGet('update');
  return aptGet('install', '--yes', '--no-install-recommends', name);
}

function lacksChineseFont() {
  return process.platform === 'linux' && !spawnSync('fc-list', [':lang=zh']).stdout?.length;
}

if (!chromiumPath() && !installSystemPackage('chromium-headless-shell')) {
  runTool('@playwright/test', 'playwright', 'install', 'chromium', '--no-shell');
}
if (!chromiumPath()) stop('No Chromium: install it, or set SUREFOOT_CHROMIUM to its path.');

if (!firefoxPath() && !installSystemPackage('firefox-esr')) {
  runTool('@puppeteer/browsers', 'browsers', 'install', 'firefox@stable', '--path', DOWNLOADS);
}
if (!firefoxPath()) stop('No Firefox: install it, or set SUREFOOT_FIREFOX to its path.');

// Only screenshots need it, so the tests go on without.
if (lacksChineseFont()) installSystemPackage('fonts-wqy-microhei');
