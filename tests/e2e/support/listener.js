import fs from 'node:fs';
import http from 'node:http';
import { listening } from './standins.js';
import { until } from './until.js';

/** A stand-in for a stream tool, on loopback. `answer` may take over the reply. */
export async function listen(box, answer = (request, response) => response.writeHead(204).end()) {
  const calls = [];
  const server = http.createServer((request, response) => {
    let body = '';
    request.setEncoding('utf8').on('data', (chunk) => (body += chunk));
    request.on('end', () => {
      calls.push({ method: request.method, url: request.url, body: body && JSON.parse(body), at: Date.now() });
      answer(request, response);
    });
  });
  const { address: host } = await listening(box, server);
  return { calls, host, called: (count) => until(`${count} calls`, () => calls.length >= count && calls) };
}

export function writeWebhooks(box, webhooks) {
  fs.mkdirSync(box.path('config/hudscope'), { recursive: true });
  box.write('config/hudscope/webhooks.json', JSON.stringify({ type: 'webhooks', format: 1, webhooks }));
}
