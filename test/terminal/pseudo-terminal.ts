import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../support/cli.ts';

const MAIN = fileURLToPath(new URL('../../dist/node/cli/main.js', import.meta.url));
const PATIENCE = { timeout: 60_000, interval: 20 };

/** Only util-linux's `script` takes these options. */
export const hasScript = process.platform === 'linux';

/** A shell on a real pseudo-terminal, with an emulator reading its screen. */
export async function openTerminal(env = {}, data = scratchFolder(), command = MAIN) {
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const child = spawn('script', ['-qfec', 'bash --norc --noprofile', '/dev/null'], {
    env: {
      PATH: process.env.PATH,
      TERM: 'xterm-256color',
      LANG: 'C.UTF-8',
      PS1: '$ ',
      HISTFILE: '',
      SUREFOOT_DATA: data,
      ...env,
    },
  });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    // A game that was only hung up on would save itself into a folder that is being removed.
    for (const [, pid] of output.matchAll(/pid (\d+)/g))
      spawnSync('sh', ['-c', `kill -KILL ${pid}`]);
    child.kill('SIGKILL');
    await closed;
  });
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
    emulator.write(text);
  });

  const lines = () => {
    const { active } = emulator.buffer;
    return Array.from({ length: emulator.rows }, (_, row) =>
      active.getLine(active.baseY + row).translateToString(true),
    );
  };
  const type = (text) => child.stdin.write(text);
  const expectScreen = (pattern) =>
    expect.poll(() => lines().join('\n'), PATIENCE).toMatch(pattern);

  type('stty rows 24 cols 80; clear; tty\r');
  await expectScreen(/^\/dev\/pts\/\d+/m);
  const [device] = /\/dev\/pts\/\d+/.exec(lines().join());
  const stty = (...args) => execFileSync('stty', ['-F', device, ...args], { encoding: 'utf8' });

  return {
    emulator,
    data,
    lines,
    type,
    expectScreen,
    /** The game prints its process's number first, and the shell its status and settings after. */
    async start(args = '', nodeFlags = '') {
      type(
        `clear; sh -c 'echo "pid $$"; exec "${process.execPath}" ${nodeFlags} "${command}" play ${args}'; echo "status $? $(stty -a | grep -o -- '-*icanon')"\r`,
      );
      await expect.poll(() => emulator.buffer.active.type, PATIENCE).toBe('alternate');
      await expectScreen(/q (quit|退出)/);
      return Number([...output.matchAll(/pid (\d+)/g)].at(-1)[1]);
    },
    resize(columns, rows) {
      emulator.resize(Math.max(2, columns), rows);
      stty('cols', `${columns}`, 'rows', `${rows}`);
    },
    /** Gives all that is written from now on. */
    record() {
      const from = output.length;
      return () => output.slice(from);
    },
    /** A mouse report on a cell of the first 26 columns, found by its labels. */
    mouse(name, code, end) {
      const column = lines()
        .find((line) => /^\s+A B/.test(line))
        .indexOf(name[0]);
      const row = lines().findIndex((line) =>
        new RegExp(`^\\s*${name.slice(1)}(\\s|$)`).test(line),
      );
      type(`\x1b[<${code};${column + 1};${row + 1}${end}`);
    },
    async expectRestored(status) {
      await expectScreen(new RegExp(`status ${status} icanon`));
      expect(emulator.buffer.active.type).toBe('normal');
      expect(emulator.modes).toMatchObject({
        mouseTrackingMode: 'none',
        wraparoundMode: true,
        sendFocusMode: false,
      });
      expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
    },
  };
}
