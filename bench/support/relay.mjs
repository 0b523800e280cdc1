// The least that a server of rooms could do on the same transport: pass each message to the others.

import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
new Server(http, { path: '/rooms/socket', transports: ['websocket'], pingInterval: 5000 }).on(
  'connection',
  (socket) => {
    const { room } = socket.handshake.auth;
    void socket.join(room);
    socket.on('message', (message) => socket.to(room).emit('message', message));
  },
);
http.listen(Number(process.argv[2]), '127.0.0.1', () => console.log('Listening'));
