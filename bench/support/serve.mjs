import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { projectPath } from '../../scripts/project.mjs';

/**
 * Serves the built page for as long as `work` takes.
 * @param {(address: string) => Promise<void>} work
 * @param {string} [checkout] Another built checkout, to compare with.
 */
export async function withServer(work, checkout = projectPath()) {
  const command = join(checkout, 'dist', 'node', 'cli', 'main.js');
  const server = spawn(process.execPath, [command, 'web', '--port', '0', '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    await work(await addressIn(server.stdout));
  } finally {
    server.kill();
  }
}

/** @param {import('node:stream').Readable} output */
async function addressIn(output) {
  for await (const line of createInterface(output)) {
    const address = /http:\S+/.exec(line);
    if (address) return address[0];
  }
  throw new Error('The server did not start: run npm run build');
}
