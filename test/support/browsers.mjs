// Plain JavaScript, so that scripts/ can run it on Node 20 with no build.

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** Where Firefox is downloaded to when the system has none. */
export const DOWNLOADS = join(homedir(), '.cache', 'surefoot-browsers');

/** These keep Chromium off the network and the graphics card, so that runs are alike everywhere. */
export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** @returns {string | undefined} An installed Chromium, Chrome or Edge, or else Playwright's own. */
export function chromiumPath() {
  return (
    process.env.SUREFOOT_CHROMIUM ??
    [
      // With no window to keep up, the shell takes far less of the processor.
      ...onPath('chromium-headless-shell'),
      ...onPath('chromium', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'),
      ...macApplications('Chromium', 'Google Chrome', 'Microsoft Edge'),
      ...windowsPrograms('Google/Chrome/Application/chrome.exe'),
      ...windowsPrograms('Microsoft/Edge/Application/msedge.exe'),
      chromium.executablePath(),
    ].find(isUsable)
  );
}

/** @returns {string | undefined} A stock Firefox: Puppeteer cannot drive Playwright's patched one. */
export function firefoxPath() {
  return (
    process.env.SUREFOOT_FIREFOX ??
    [
      ...onPath('firefox', 'firefox-esr'),
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      ...windowsPrograms('Mozilla Firefox/firefox.exe'),
      ...downloadedFirefoxes(),
    ].find(isUsable)
  );
}

/** @returns {{ driver: string, browser: string } | undefined} WebKitGTK, if it can be run unseen. */
export function webKitPaths() {
  const [driver, ...helpers] = ['WebKitWebDriver', 'xvfb-run', 'xauth', 'dbus-run-session'].map(
    (name) => onPath(name).find(isUsable),
  );
  const browser = ['x86_64', 'aarch64']
    .map((machine) => `/usr/lib/${machine}-linux-gnu/webkit2gtk-4.1/MiniBrowser`)
    .find(isUsable);
  return driver && browser && helpers.every(Boolean) ? { driver, browser } : undefined;
}

const LARGEST_SCRIPT = 20_000;

/**
 * A snap cannot read a test's temporary profile. Ubuntu starts one by a link or by a short script.
 * @param {string} path
 */
function isUsable(path) {
  if (!existsSync(path) || /\/snap(\/|$)/.test(realpathSync(path))) return false;
  return statSync(path).size > LARGEST_SCRIPT || !readFileSync(path, 'utf8').includes('/snap/bin/');
}

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** @param {string[]} names */
function macApplications(...names) {
  return names.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
}

/** @param {string} path */
function windowsPrograms(path) {
  return ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((variable) => {
    const folder = process.env[variable];
    return folder ? [join(folder, path)] : [];
  });
}

function downloadedFirefoxes() {
  const folder = join(DOWNLOADS, 'firefox');
  const builds = existsSync(folder) ? readdirSync(folder) : [];
  const programs = ['firefox/firefox', 'Firefox.app/Contents/MacOS/firefox', 'core/firefox.exe'];
  return builds.flatMap((build) => programs.map((program) => join(folder, build, program)));
}
