import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A line to a local port that delays every byte, and can be cut and mended. */
export async function flakyLine(port, delayMs) {
  const sockets = new Set();
  let isUp = true;
  const server = createServer((near) => {
    if (!isUp) return void near.destroy();
    const far = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => setTimeout(() => to.write(bytes), delayMs));
      from.on('close', () => setTimeout(() => to.destroy(), 2 * delayMs));
      from.on('error', () => {});
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    isUp = false;
    for (const socket of sockets) socket.destroy();
  };
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    cut,
    mend: () => (isUp = true),
    close() {
      cut();
      server.close();
    },
  };
}
