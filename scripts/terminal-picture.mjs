import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { projectPath } from './project.mjs';

const SIZE = { cols: 80, rows: 24 };

/**
 * Plays keys into the terminal game, under util-linux's `script`, and gives its screen as a page.
 * @param {string[]} args
 * @param {string} keys
 */
export async function terminalAsHtml(args, keys) {
  const data = mkdtempSync(join(tmpdir(), 'surefoot-'));
  const command = `"${process.execPath}" "${projectPath('dist', 'node', 'cli', 'main.js')}" play ${args.join(' ')}`;
  const env = {
    PATH: process.env.PATH,
    TERM: 'xterm-256color',
    LANG: 'C.UTF-8',
    SUREFOOT_DATA: data,
  };
  const game = spawn(
    'script',
    ['-qfec', `stty rows ${SIZE.rows} cols ${SIZE.cols}; ${command}`, '/dev/null'],
    { env },
  );
  const emulator = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
  game.stdout.on('data', (bytes) => emulator.write(bytes));
  while (emulator.buffer.active.type !== 'alternate') await setTimeout(50);
  game.stdin.write(keys);
  await setTimeout(4000);
  const rows = Array.from({ length: SIZE.rows }, (_, row) =>
    Array.from({ length: SIZE.cols }, (_cell, column) =>
      spanOf(emulator.buffer.active.getLine(row).getCell(column)),
    ).join(''),
  );
  game.stdin.write('q');
  await new Promise((resolve) => game.on('close', resolve));
  rmSync(data, { recursive: true });
  const style =
    'width:max-content;padding:12px;background:#111;color:#ddd;font:15px/18px monospace';
  return `<meta charset="utf-8"><pre style="${style}">${rows.join('\n')}</pre>`;
}

function spanOf(cell) {
  const styles = [
    !cell.isFgDefault() && `color:${colourOf(cell.getFgColor())}`,
    !cell.isBgDefault() && `background:${colourOf(cell.getBgColor())}`,
    cell.isBold() && 'font-weight:bold',
    cell.isDim() && 'opacity:0.6',
  ];
  return `<span style="${styles.filter(Boolean).join(';')}">${(cell.getChars() || ' ').replace('<', '&lt;')}</span>`;
}

/** The 256 colours from 16 on: a cube of six steps a side, and then greys. */
function colourOf(code) {
  const inCube = [36, 6, 1]
    .map((unit) => Math.floor((code - 16) / unit) % 6)
    .map((step) => step && 55 + 40 * step);
  return `rgb(${(code < 232 ? inCube : [1, 1, 1].fill(8 + 10 * (code - 232))).join()})`;
}
