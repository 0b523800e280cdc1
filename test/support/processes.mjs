// Plain JavaScript, so that the benchmarks can start the same servers as the tests.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';

/** The built command, which `npm test` brings up to date before any test runs. */
export const COMMAND = fileURLToPath(new URL('../../dist/node/cli/main.js', import.meta.url));

export const hasRedis = spawnSync('redis-server', ['--version']).status === 0;

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/** A server that can be killed outright, and started again as it was. */
export class Restartable {
  /** @type {import('node:child_process').ChildProcess | undefined} */
  child;
  output = '';

  /**
   * @param {string[]} command
   * @param {RegExp} ready What it prints once it is listening.
   * @param {number} port
   */
  constructor(command, ready, port, env = {}) {
    Object.assign(this, { command, ready, port, env });
    this.address = `http://127.0.0.1:${port}/`;
  }

  start() {
    const [program, ...args] = this.command;
    const child = spawn(program, args, { env: { ...process.env, ...this.env } });
    this.child = child;
    this.output = '';
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => this.ready.test((this.output += text)) && resolve(this));
      }
      child.on('exit', () => reject(new Error(`${program} stopped: ${this.output}`)));
    });
  }

  async kill() {
    const { child } = this;
    this.child = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
}

/**
 * @param {string} data The folder for its rooms.
 * @param {string[]} flags
 */
export async function startRoomsServer(data, flags = []) {
  const port = await freePort();
  const command = [process.execPath, COMMAND, 'web', '--no-open', '--port', `${port}`, ...flags];
  return new Restartable(command, /Ctrl\+C/, port, { SUREFOOT_DATA: data }).start();
}

/** @param {string} folder */
export async function startRedis(folder, appendOnly = 'yes') {
  const port = await freePort();
  const settings = { port, bind: '127.0.0.1', dir: folder, appendonly: appendOnly, save: '' };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  return new Restartable(['redis-server', ...flags], /Ready to accept/, port).start();
}
