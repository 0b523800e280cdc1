// Reads src/locales/<language>/<area>.json, checks each translation against English, and turns the
// messages into TypeScript. See docs/languages.md.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import MessageFormat from '@messageformat/core';
import { parse } from '@messageformat/parser';

/** Areas that no other language has. Scripts read their text. */
const ENGLISH_ONLY = new Set(['arena', 'cli', 'clicks', 'lines', 'library']);

/** Areas that the page's first screen needs, which load with their language. */
const FIRST_SCREEN = new Set(['game']);

/**
 * @typedef {string | Tree[] | { [key: string]: Tree }} Tree
 * @typedef {Record<string, Record<string, Tree>>} Locales By language, and then by area.
 * @typedef {{ isPrinted: boolean, isCount: boolean, cases: Set<string> }} Placeholder
 */

/**
 * @param {string} folder
 * @returns {Locales}
 */
export function readLocales(folder) {
  /** @type {Locales} */
  const locales = {};
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (!entry.isDirectory() || entry.name === 'compiled') continue;
    locales[entry.name] = {};
    const files = readdirSync(join(folder, entry.name)).filter((name) => name.endsWith('.json'));
    for (const file of files) {
      const path = join(folder, entry.name, file);
      try {
        locales[entry.name][basename(file, '.json')] = JSON.parse(readFileSync(path, 'utf8'));
      } catch (cause) {
        throw new Error(`${path} is not valid JSON`, { cause });
      }
    }
  }
  return locales;
}

/**
 * Every way in which a language does not match English, or a message is not valid.
 * @param {Locales} locales
 */
export function findFaults(locales) {
  const translated = Object.entries(locales.en).filter(([area]) => !ENGLISH_ONLY.has(area));
  const inEnglish = compare(locales.en, locales.en, 'en', 'en');
  // A translation cannot be compared with a message that does not parse.
  if (inEnglish.length > 0) return inEnglish;
  return Object.entries(locales).flatMap(([language, areas]) =>
    language === 'en' ? [] : compare(Object.fromEntries(translated), areas, language, language),
  );
}

/**
 * @param {Tree | undefined} english
 * @param {Tree | undefined} other
 * @param {string} language
 * @param {string} path
 * @returns {string[]}
 */
function compare(english, other, language, path) {
  if (other === undefined) return [`${path} is missing`];
  if (english === undefined) return [`${path} is extra`];
  const kind = kindOf(english);
  if (!kind || kind !== kindOf(other)) return [`${path} should be ${kind ?? 'a message'}`];
  if (typeof english === 'string' || typeof other === 'string') {
    return compareMessage(english, other, language).map((fault) => `${path} ${fault}`);
  }
  const [wanted, found] = [english, other].map((tree) => new Map(Object.entries(tree)));
  return [...new Set([...wanted.keys(), ...found.keys()])].flatMap((key) =>
    compare(wanted.get(key), found.get(key), language, `${path}/${key}`),
  );
}

/** @param {unknown} value */
function kindOf(value) {
  if (typeof value === 'string') return 'a message';
  if (Array.isArray(value)) return 'a list';
  return value && typeof value === 'object' ? 'a group' : undefined;
}

/**
 * A language may do without a choice that English makes, such as a plural, but not without a value
 * that English prints.
 * @param {string} english
 * @param {string} message
 * @param {string} language
 */
function compareMessage(english, message, language) {
  if (message.trim() === '') return ['is empty'];
  try {
    new MessageFormat(language).compile(message);
  } catch (error) {
    return [`is not valid: ${String(error).split('\n')[0]}`];
  }
  const [wanted, found] = [english, message].map((text) => placeholdersOf(parse(text)));
  const faults = [];
  for (const [name, { isPrinted }] of wanted) {
    if (isPrinted && !found.get(name)?.isPrinted) faults.push(`lacks {${name}}`);
  }
  for (const [name, { cases }] of found) {
    const known = wanted.get(name)?.cases;
    if (!known) faults.push(`has an unknown {${name}}`);
    for (const key of cases) {
      if (known?.size && !known.has(key)) faults.push(`has an unknown case "${key}" of {${name}}`);
    }
  }
  return faults;
}

/**
 * @param {ReturnType<typeof parse> | import('@messageformat/parser').SelectCase['tokens']} tokens
 * @param {Map<string, Placeholder>} found
 * @param {string} count The placeholder that `#` stands for.
 */
function placeholdersOf(tokens, found = new Map(), count = '') {
  for (const token of tokens) {
    if (token.type === 'content') continue;
    const name = token.type === 'octothorpe' ? count : token.arg;
    const placeholder = found.get(name) ?? { isPrinted: false, isCount: false, cases: new Set() };
    found.set(name, placeholder);
    if (!('cases' in token)) {
      placeholder.isPrinted = true;
      continue;
    }
    const isCount = token.type !== 'select';
    placeholder.isCount ||= isCount;
    for (const { key, tokens: inner } of token.cases) {
      if (!isCount) placeholder.cases.add(key);
      placeholdersOf(inner, found, isCount ? name : count);
    }
  }
  return found;
}

/**
 * The files of src/locales/compiled/, by name.
 * @param {Locales} locales
 */
export function compileLocales(locales) {
  const languages = Object.keys(locales);
  const files = new Map([['index.ts', indexModule(locales)]]);
  for (const [language, areas] of Object.entries(locales)) {
    files.set(`${language}/index.ts`, languageModule(Object.keys(areas)));
    for (const [area, tree] of Object.entries(areas)) {
      files.set(`${language}/${area}.ts`, areaModule(language, area, tree, locales.en[area]));
    }
  }
  for (const area of Object.keys(locales.en).filter((name) => !ENGLISH_ONLY.has(name))) {
    const imports = languages.map((code, at) => `import m${at} from './${code}/${area}.ts';\n`);
    const entries = languages.map((code, at) => `'${code}': m${at}`);
    files.set(`${area}.ts`, `${imports.join('')}export default { ${entries.join(', ')} };\n`);
  }
  return files;
}

/**
 * The types, and a loader for each language. The addresses of a language's areas load with that
 * language, so that the page's first load does not grow with their number.
 * @param {Locales} locales
 */
function indexModule(locales) {
  const types = Object.entries(locales.en).map(([area, tree]) => `'${area}': ${typeOf(tree)};`);
  const loaders = Object.keys(locales).map(
    (code) => `'${code}': () => import('./${code}/index.ts'),`,
  );
  return `export interface Messages {\n${types.join('\n')}\n}
export type Area = Exclude<keyof Messages, '${[...ENGLISH_ONLY].join("' | '")}'>;
export type Loaders = { [Name in Area]: () => Promise<{ default: Messages[Name] }> };
export const LOADERS = {\n${loaders.join('\n')}\n};\n`;
}

/** @param {string[]} areas */
function languageModule(areas) {
  const imports = [...FIRST_SCREEN].map((area) => `import ${area} from './${area}.ts';\n`);
  const loaders = areas
    .filter((area) => !ENGLISH_ONLY.has(area))
    .map((area) =>
      FIRST_SCREEN.has(area)
        ? `${area}: async () => ({ default: ${area} }),`
        : `'${area}': () => import('./${area}.ts'),`,
    );
  return `import type { Loaders } from '../index.ts';
${imports.join('')}export const areas: Loaders = {\n${loaders.join('\n')}\n};\n`;
}

/**
 * @param {Tree} tree
 * @returns {string}
 */
function typeOf(tree) {
  if (Array.isArray(tree)) return `readonly [${tree.map(typeOf).join(', ')}]`;
  if (typeof tree !== 'string') {
    const members = Object.entries(tree).map(([key, each]) => `readonly '${key}': ${typeOf(each)}`);
    return `{\n${members.join(';\n')}\n}`;
  }
  const values = [...placeholdersOf(parse(tree))].map(([name, { isCount, cases }]) => {
    if (isCount) return `${name}: number`;
    return `${name}: ${cases.has('true') ? 'boolean' : 'string | number'}`;
  });
  return values.length > 0 ? `(values: { ${values.join('; ')} }) => string` : 'string';
}

/**
 * @param {string} language
 * @param {string} area
 * @param {Tree} messages
 * @param {Tree} english
 */
function areaModule(language, area, messages, english) {
  const format = new MessageFormat(language);
  /** @type {(tree: any, model: Tree) => string} */
  const compile = (tree, model) => {
    if (typeof model === 'string') {
      const message = format.compile(tree);
      return typeOf(model) === 'string' ? JSON.stringify(message()) : String(message);
    }
    if (Array.isArray(model)) return `[${model.map((each, at) => compile(tree[at], each)).join()}]`;
    const members = Object.keys(model).map((key) => `'${key}': ${compile(tree[key], model[key])}`);
    return `{\n${members.join(',\n')}\n}`;
  };
  if (/\b(number[A-Z]\w*|date|time)\(/.test(compile(messages, english))) {
    throw new Error(`${language}/${area}: format a number or a date in the code that says it`);
  }
  const { id, lc } = format.resolvedOptions().plurals[0];
  // The compiled messages call these by name. ICU gives -1 the form of 1, and the runtime does not.
  return `// @ts-nocheck
import { number, plural, select } from '@messageformat/runtime';
import { ${lc} as cardinal } from '@messageformat/runtime/lib/cardinals';
import type { Messages } from '../index.ts';
const ${id} = (count) => cardinal(Math.abs(count));
const messages: Messages['${area}'] = ${compile(messages, english)};
export default messages;\n`;
}
