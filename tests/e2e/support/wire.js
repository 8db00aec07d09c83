// Peers that speak the protocols by hand, so that they can stop anywhere.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import net from 'node:net';
import { until } from './until.js';

export const TEXT = 1;
export const CLOSE = 8;
export const PING = 9;

export const head = (line, ...fields) => [line, 'Host: localhost', ...fields, '', ''].join('\r\n');

export const handshake = (path) =>
  head(
    `GET ${path} HTTP/1.1`,
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`,
  );

/** A client's frame of up to 125 bytes, under a mask of zeros. */
export function frame(opcode, text = '') {
  const payload = Buffer.from(text);
  return Buffer.concat([Buffer.of(0x80 | opcode, 0x80 | payload.length, 0, 0, 0, 0), payload]);
}

/** Connects and writes. It reads next to nothing, and never closes by itself. */
export async function stall(link, bytes = '') {
  const socket = net.connect({ port: link.port, host: '127.0.0.1', allowHalfOpen: true });
  link.box.atEnd(() => socket.destroy());
  await once(socket, 'connect');
  socket.on('error', () => {}).write(bytes);
  return socket;
}

/** The status of the reply that a stalled socket gets. */
export async function statusOn(socket) {
  return Number((await until('a reply', () => socket.read(12))).subarray(9));
}

/** A WebSocket that reads nothing after its handshake. */
export async function deafSocket(link, path) {
  const socket = await stall(link, handshake(path));
  await once(socket, 'readable');
  assert.equal(await statusOn(socket), 101);
  return socket;
}
