// Draws the PNG icons from icon.svg. They are committed, so that a build needs no browser.

import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { CHROMIUM_FLAGS, chromiumPath } from '../test/support/browsers.mjs';
import { projectPath } from './project.mjs';

/** The system cuts its own shape from these, so the flag stands clear of the edge, with no bevel. */
const CROPPED = '#tile { display: none } svg { scale: 0.875 }';

const ICONS = [
  { name: 'icon-192.png', size: 192, style: '' },
  { name: 'icon-512.png', size: 512, style: '' },
  { name: 'icon-maskable.png', size: 512, style: CROPPED },
  { name: 'icon-apple.png', size: 180, style: CROPPED },
];

const art = readFileSync(projectPath('src/web/public/icon.svg'), 'utf8');
const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
const page = await browser.newPage();
for (const { name, size, style } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(
    `<style>body { margin: 0; background: #c0c0c0 } svg { display: block } ${style}</style>${art}`,
  );
  await page.screenshot({ path: projectPath('src/web/public', name) });
}
await browser.close();
