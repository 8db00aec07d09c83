import assert from 'node:assert/strict';
import http from 'node:http';
import net from 'node:net';
import { encode } from './messages.js';
import { Socket } from './socket.js';
import { PATIENCE_MS, until } from './until.js';

/** The port of a running Hudscope. */
export class Link {
  constructor(box, child, port) {
    Object.assign(this, { box, child, port });
    this.agent = new http.Agent({ keepAlive: true });
    box.atEnd(() => this.agent.destroy());
  }

  url(path, scheme = 'ws') {
    return `${scheme}://127.0.0.1:${this.port}${path}`;
  }

  /** `send` takes over the writing of the body. */
  request(method, path, { body, send = (request) => request.end(body), ...options } = {}) {
    return new Promise((resolve, reject) => {
      const { port, agent } = this;
      const target = { host: '127.0.0.1', port, agent, method, path, timeout: PATIENCE_MS };
      const request = http.request({ ...target, ...options }, (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
        response.on('error', reject).on('end', () =>
          resolve({
            status: response.statusCode,
            headers: response.headers,
            json: text ? JSON.parse(text) : undefined,
            reusedSocket: request.reusedSocket,
          }),
        );
      });
      request.on('error', reject).on('timeout', () => request.destroy(new Error('no reply')));
      send(request);
    });
  }

  post(body, path = '/push', options = {}) {
    return this.request('POST', path, { body: encode(body), ...options });
  }

  /** Posts what must be accepted whole. */
  async push(body, path) {
    const { status, json } = await this.post(body, path);
    assert.equal(status, 200, JSON.stringify(json));
  }

  /** Writes bytes as they are, shuts its sending side, and returns all that comes back. */
  async raw(bytes) {
    let reply = '';
    const socket = net.connect(this.port, '127.0.0.1');
    this.box.atEnd(() => socket.destroy());
    socket.on('data', (chunk) => (reply += chunk)).on('error', (error) => (reply += error));
    socket.end(bytes);
    await until('the connection to close', () => socket.destroyed);
    return reply;
  }

  async state() {
    const { status, json } = await this.request('GET', '/state');
    assert.equal(status, 200);
    return json;
  }

  async source(id = 'game') {
    return (await this.state()).sources.find((source) => source.id === id);
  }

  async sourceIds() {
    return (await this.state()).sources.map((source) => source.id);
  }

  /** The attributes of a source's first actor. */
  async attributes(source) {
    return (await this.source(source))?.actors[0]?.attributes;
  }

  async connect(path = '/push', options = {}) {
    return Socket.open(this.box, this.url(path), options);
  }
}
