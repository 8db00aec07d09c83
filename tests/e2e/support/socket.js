import { once } from 'node:events';
import WebSocket from 'ws';
import { encode } from './messages.js';
import { PATIENCE_MS, until } from './until.js';

/** A WebSocket that keeps what it receives. */
export class Socket {
  received = [];
  closeCode;

  static async open(box, url, { protocols, ...options }) {
    const ws = new WebSocket(url, protocols, { handshakeTimeout: PATIENCE_MS, ...options });
    box.atEnd(() => ws.terminate());
    const socket = new Socket(ws);
    await once(ws, 'open');
    return socket;
  }

  constructor(ws) {
    this.ws = ws;
    ws.on('message', (data) => this.received.push(JSON.parse(data)));
    ws.on('close', (code) => (this.closeCode = code));
    ws.on('error', () => {}); // A close follows, which is what tests look at.
  }

  send(frame) {
    this.ws.send(encode(frame));
  }

  /** Sends frames and a ping, and returns the replies that came before the pong. */
  async exchange(...frames) {
    for (const frame of [...frames, { type: 'ping' }]) this.send(frame);
    return (await this.takeThrough((reply) => reply.type === 'pong')).slice(0, -1);
  }

  /** Removes and returns all that was received, up to the first message that fits. */
  async takeThrough(fits) {
    const count = await until('a message', () => this.received.findIndex(fits) + 1);
    return this.received.splice(0, count);
  }

  closed() {
    return until('the WebSocket to close', () => this.closeCode);
  }

  close() {
    this.ws.close();
    return this.closed();
  }
}
