import { once } from 'node:events';
import net from 'node:net';
import { WebSocketServer } from 'ws';
import { Socket } from './socket.js';

/** A program that listens for WebSockets, as a game may. */
export async function listeningPeer(box, options = {}) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, ...options });
  const sockets = [];
  server.on('connection', (ws) => sockets.push(new Socket(ws)));
  box.atEnd(() => {
    for (const socket of sockets) socket.ws.terminate();
    server.close();
  });
  await once(server, 'listening');
  return { url: `ws://127.0.0.1:${server.address().port}/`, sockets };
}

/**
 * A fixed port that leads to `target`, and hangs up while there is none. It lets a server start
 * late, or again, on whichever port is free.
 */
export async function forwarder(box) {
  const door = { target: undefined, turnedAway: 0 };
  const server = net.createServer((near) => {
    box.atEnd(() => near.destroy());
    if (!door.target) {
      door.turnedAway += 1;
      near.destroy();
      return;
    }
    const far = net.connect(door.target, '127.0.0.1');
    near.on('error', () => {}).on('close', () => far.destroy());
    far.on('error', () => {}).on('close', () => near.destroy());
    near.pipe(far).pipe(near);
  });
  box.atEnd(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  door.port = server.address().port;
  return door;
}

/** A port that refuses connections: the near end of one of ours, so that nobody else has it. */
export async function deafPort(box) {
  const server = net.createServer((socket) => socket.on('error', () => {}).resume());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = '127.0.0.1';
  const client = net.connect({ port: server.address().port, host, localAddress: host });
  box.atEnd(() => {
    client.destroy();
    server.close();
  });
  await once(client, 'connect');
  return client.localPort;
}
