import { execFileSync } from 'node:child_process';
import dgram from 'node:dgram';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import path from 'node:path';
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { WebSocketServer } from 'ws';
import { until } from './until.js';

const samples = process.env.HUDSCOPE_SAMPLES;

export const needsSamples = { skip: !samples && 'HUDSCOPE_SAMPLES is not set' };

export const sample = (name) => fs.readFileSync(path.join(samples, name), 'utf8');

export const linesOf = (text) => text.split(/\r?\n/).filter(Boolean);

/** A port that nothing listens on just now. */
export async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function freeUdpPort() {
  const socket = dgram.createSocket('udp4').bind(0, '127.0.0.1');
  await once(socket, 'listening');
  const { port } = socket.address();
  await once(socket.close(), 'close');
  return port;
}

/** Opens `server` on loopback, and closes it and its connections when the test ends. */
export async function listening(box, server, port = 0) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const close = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  box.atEnd(close);
  return { port: server.address().port, address: `127.0.0.1:${server.address().port}`, close, sockets };
}

/** For another name, and signed by nobody. */
function strangeCertificate(box) {
  const [key, cert] = [box.path('key.pem'), box.path('cert.pem')];
  const kind = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes'];
  execFileSync('openssl', ['req', '-x509', ...kind, '-subj', '/CN=game', '-keyout', key, '-out', cert], {
    stdio: 'ignore',
  });
  return { key: fs.readFileSync(key), cert: fs.readFileSync(cert) };
}

/** A game that is polled. `replies` holds a text or a function for each path, and may be changed. */
export async function polledGame(box, replies, { port, isSecure } = {}) {
  const asked = [];
  const answer = (request, response) => {
    asked.push(`${request.method} ${request.url}`);
    const reply = replies[request.url];
    if (typeof reply === 'function') reply(response);
    else response.writeHead(reply === undefined ? 404 : 200).end(reply ?? '{"errorCode":"none"}');
  };
  const server = isSecure ? https.createServer(strangeCertificate(box), answer) : http.createServer(answer);
  const askedAgain = (times) => {
    const wanted = asked.length + times;
    return until(`${times} more polls`, () => asked.length >= wanted);
  };
  return { ...(await listening(box, server, port)), asked, askedAgain };
}

/** A game that streams over TCP. `write` cuts its bytes into pieces of these sizes, in turn. */
export async function tcpGame(box, port) {
  let heard = '';
  const server = net.createServer({ noDelay: true }, (it) => it.on('data', (bytes) => (heard += bytes)));
  const game = await listening(box, server, port);
  const write = async (text, sizes = [Infinity]) => {
    const socket = await until('a connection', () => [...game.sockets].find((it) => !it.destroyed));
    const bytes = Buffer.from(text);
    for (let at = 0, turn = 0; at < bytes.length; await yieldTurn()) {
      socket.write(bytes.subarray(at, (at += sizes[turn++ % sizes.length])));
    }
  };
  return { ...game, write, heard: () => heard };
}

/** A game with a WebSocket at each of these paths. */
export async function webSocketGame(box, paths, port) {
  const clients = {};
  const server = http.createServer();
  new WebSocketServer({ server, verifyClient: ({ req }) => paths.includes(req.url) }).on(
    'connection',
    (socket, request) => (clients[request.url] = socket.on('error', () => {})),
  );
  const send = async (where, frame) => (await until(`a client at ${where}`, () => clients[where])).send(frame);
  return { ...(await listening(box, server, port)), send };
}

export function udpGame(box, port) {
  const socket = dgram.createSocket('udp4');
  box.atEnd(() => socket.close());
  return (bytes) => new Promise((sent) => socket.send(bytes, port, '127.0.0.1', sent));
}

/** A datagram of Forza's, with each value at its offset: a number is a float, and a list is bytes. */
export function forzaDatagram(length, values) {
  const bytes = Buffer.alloc(length);
  bytes.writeInt32LE(1, 0);
  for (const [offset, value] of Object.entries(values)) {
    if (Array.isArray(value)) bytes.set(value, Number(offset));
    else bytes.writeFloatLE(value, Number(offset));
  }
  return bytes;
}

/** Writes a feed with these inputs, whose `read` has that body on the file's fourth line. */
export function writeFeed(box, inputs, body = 'out:send { attributes = data }', id = 'keep') {
  return box.write(
    `${id}.lua`,
    `return {\n  id = "${id}", name = "Frost Keep", inputs = { ${inputs} },\n` +
      `  read = function(data, input, out)\n    ${body}\n  end,\n}\n`,
  );
}

/** Waits until a source is as `fits` wants it, and returns it. */
export function sourceWhen(link, id, fits) {
  return until(`${id} to fit ${fits}`, async () => {
    const source = await link.source(id);
    return source?.actors.length > 0 && fits(source.actors[0], source) && source;
  });
}

export const told = (link, pattern) => until(`${pattern} on stderr`, () => pattern.test(link.child.stderr));
