import { WebSocket } from 'ws';

/**
 * The least of a Socket.IO client. A thousand of the real one would take a core from the servers
 * that are being measured. Gives the way to send.
 * @param {string} address
 * @param {object} auth
 * @param {(message: any) => void} onMessage
 * @returns {Promise<(message: object) => void>}
 */
export function connect(address, auth, onMessage) {
  const url = `${address.replace('http', 'ws')}rooms/socket/?EIO=4&transport=websocket`;
  const socket = new WebSocket(url, {
    generateMask: (mask) => mask.fill(0),
    skipUTF8Validation: true,
  });
  const send = (message) => socket.send(`42["message",${JSON.stringify(message)}]`);
  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (/** @type {Buffer} */ bytes) => {
      const packet = bytes.toString();
      // An event; a ping; the transport's greeting; and that of the protocol on top of it.
      if (packet.startsWith('42')) onMessage(JSON.parse(packet.slice(2))[1]);
      else if (packet === '2') socket.send('3');
      else if (packet.startsWith('0')) socket.send(`40${JSON.stringify(auth)}`);
      else if (packet.startsWith('40')) resolve(send);
    });
  });
}
