// The baseline of `pnpm bench rooms`: the same messages and fan-out, with no rules or database.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SOCKET_OPTIONS } from '@sprout-arcade/protocol';
import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http, SOCKET_OPTIONS);
io.on('connection', (socket) => {
  socket.on('join', (room: string, acknowledge: () => void) => {
    void socket.join(room);
    acknowledge();
  });
  socket.on('echo', (room: string | null, data: unknown, acknowledge: () => void) => {
    if (room !== null) io.to(room).emit('view', data);
    acknowledge();
  });
});
http.listen(0, '127.0.0.1', () => {
  console.log(JSON.stringify({ url: `http://127.0.0.1:${(http.address() as AddressInfo).port}` }));
});
