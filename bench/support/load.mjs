import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { projectPath, stop } from '../../scripts/project.mjs';

/**
 * A module of the built package, such as `play/bot.js`.
 * @param {string} path
 */
export function loadBuilt(path) {
  return import(pathToFileURL(projectPath('dist', 'node', path)).href);
}

/**
 * The oracle and the baseline, from the folder beside the checkout. Without it, says what is skipped
 * and gives undefined.
 * @param {string} skipped
 */
export async function loadReference(skipped) {
  const files = ['oracle.mjs', 'baseline.mjs'].map((file) =>
    projectPath('..', 'shared', 'reference', file),
  );
  if (files.every((file) => existsSync(file))) {
    const [oracle, baseline] = await Promise.all(
      files.map((file) => import(pathToFileURL(file).href)),
    );
    return { oracle, baseline };
  }
  if (process.env.CI) stop(`../shared/reference is absent, and CI may not skip ${skipped}.`);
  console.log(`Skipped ${skipped}: ../shared/reference is absent.`);
  return undefined;
}
