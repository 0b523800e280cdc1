// Fails if folders of src/ import each other, or import against the order of the layers.
// Usage: node scripts/check-imports.mjs [FOLDER]

import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { parseSync, Visitor } from 'vite';
import { projectPath, stop } from './project.mjs';

/** A top folder may import from the rows above its own. */
const LAYERS = [
  ['locales'],
  ['engine'],
  ['solver', 'dealer'],
  ['play'],
  ['formats', 'coach', 'vision', 'threads'],
  ['session', 'puzzles', 'rooms', 'library'],
  ['board'],
  ['web', 'element', 'terminal', 'server', 'cli'],
  ['index.ts'],
];

/** Exceptions to that order, as `importer > imported`. */
const ALLOWED = [/^dealer\/.* > solver\//, /^cli\/.* > (terminal|server)\//];
/** `solver/clicks/` is for boards whose mines are known, so the rest of the solver may not use it. */
const SOLVER_SEES_MINES =
  /^solver\/(?!clicks\/).* > (engine\/(layout|board)\.ts|solver\/clicks\/.*)$/;

const topOf = (path) => path.split('/')[0];
const layerOf = (path) => LAYERS.findIndex((row) => row.includes(topOf(path)));
const describe = ({ from, to }) => `${from} > ${to}`;

/** The paths that a file imports in any way, or names as a worker. Packages are left out. */
function importedBy(file, text) {
  const { program, errors } = parseSync(file, text);
  if (errors.length > 0) stop(`${file}: ${errors[0].message}`);
  const paths = [];
  // Of a template, only the start is known. That is enough to tell the folder.
  const textOf = (node) => node?.quasis?.[0].value.cooked ?? node?.value;
  const addSource = ({ source }) => {
    if (textOf(source)?.startsWith('.')) paths.push(textOf(source));
  };
  new Visitor({
    ImportDeclaration: addSource,
    ImportExpression: addSource,
    ExportAllDeclaration: addSource,
    ExportNamedDeclaration: addSource,
    TSImportType: addSource,
    NewExpression({ callee, arguments: [path, base] }) {
      const isBesideFile = callee.name === 'URL' && base?.object?.type === 'MetaProperty';
      if (isBesideFile && textOf(path)) paths.push(textOf(path));
    },
  }).visit(program);
  return paths
    .map((path) => posix.join(posix.dirname(file), path.replace(/\/$/, '/*')))
    .filter((path) => !path.startsWith('../'));
}

function layerFault(edge) {
  const { from, to } = edge;
  if (SOLVER_SEES_MINES.test(describe(edge))) return 'The solver may not see the mines';
  if (topOf(from) === topOf(to) || layerOf(to) < layerOf(from)) return undefined;
  if (ALLOWED.some((pattern) => pattern.test(describe(edge)))) return undefined;
  return 'Against the order of the layers';
}

/** The shortest cycle through each folder that is in one, as one import for each of its steps. */
function findCycles(edges) {
  const cycles = new Map();
  for (const start of new Set(edges.map(({ from }) => posix.dirname(from)))) {
    // A breadth-first search: the loop also visits the entries that it adds.
    const routes = new Map([[start, []]]);
    let cycle;
    for (const [folder, route] of routes) {
      for (const edge of edges.filter(({ from }) => posix.dirname(from) === folder)) {
        const next = posix.dirname(edge.to);
        if (next === start && folder !== start) cycle ??= [...route, edge];
        if (!routes.has(next)) routes.set(next, [...route, edge]);
      }
    }
    const key = cycle?.map(describe).toSorted().join();
    if (key && !cycles.has(key)) cycles.set(key, cycle);
  }
  return [...cycles.values()];
}

const root = process.argv[2] ?? projectPath('src');
const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.[cm]?[jt]sx?$/.test(file))
  .map((file) => file.replaceAll(sep, '/'))
  .filter((file) => !file.startsWith('locales/compiled/'))
  .toSorted();
if (files.length === 0) stop(`No source files in ${root}`);

const edges = files.flatMap((from) =>
  importedBy(from, readFileSync(join(root, from), 'utf8')).map((to) => ({ from, to })),
);
const faults = [
  ...new Set(
    files.filter((file) => layerOf(file) < 0).map((file) => `In no layer: ${topOf(file)}`),
  ),
  ...edges.filter(layerFault).map((edge) => `${layerFault(edge)}: ${describe(edge)}`),
  ...findCycles(edges).map((cycle) =>
    ['Folders import each other:', ...cycle.map(describe)].join('\n  '),
  ),
];
if (faults.length > 0) stop(faults.join('\n'));
