import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseSync } from 'vite';

/**
 * The files that a built page needs before it can answer a click: the page, the styles and scripts
 * that it links, and all that those import statically.
 * @param {string} page
 */
export function firstLoadFiles(page) {
  const files = new Set([page]);
  // A set's loop also visits what is added to it on the way.
  for (const file of files) {
    for (const address of addressesIn(file)) files.add(join(dirname(file), address));
  }
  return [...files];
}

/** @param {string} file */
function addressesIn(file) {
  const text = readFileSync(file, 'utf8');
  if (file.endsWith('.html')) return linkedAddresses(text);
  return file.endsWith('.js') ? importedAddresses(file, text) : [];
}

/** @param {string} html Vite's output, which puts every attribute in double quotes. */
function linkedAddresses(html) {
  const tags = html.match(/<script\b[^>]*>|<link\b[^>]*rel="(stylesheet|modulepreload)"[^>]*>/g);
  return (tags ?? []).flatMap((tag) => /\s(?:src|href)="([^"]+)"/.exec(tag)?.[1] ?? []);
}

/**
 * @param {string} file
 * @param {string} script
 */
function importedAddresses(file, script) {
  const { staticImports, staticExports } = parseSync(file, script).module;
  const statements = [...staticImports, ...staticExports.flatMap(({ entries }) => entries)];
  return statements.flatMap(({ moduleRequest }) => moduleRequest?.value ?? []);
}
