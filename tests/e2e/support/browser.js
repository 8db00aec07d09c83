import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import { PATIENCE_MS, until } from './until.js';

/** A name for 127.0.0.1 that is not a secure context and needs a token, like a LAN address. */
export const LAN_HOST = 'desktop.test';

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

function findChromium() {
  const found = process.env.PATH.split(path.delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));
  assert.ok(process.env.CHROMIUM || found, 'no chromium on PATH, and CHROMIUM is not set');
  return process.env.CHROMIUM || found;
}

let launched;
after(async () => (await launched)?.close());

/** One browser serves all the tests of a file. */
function browser() {
  launched ??= chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP absolute 127.0.0.1`,
    ],
  });
  return launched;
}

/** An empty tab. The test fails if a script in it throws, or its content policy blocks anything. */
export async function newPage(t, options = {}) {
  const page = await (await browser()).newPage(options);
  const faults = [];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

export function linkIs(page, state) {
  return page.waitForSelector(`html[data-link=${state}]`, { state: 'attached' });
}

/** A page that has drawn its first scene. */
export async function openPage(t, url, options) {
  const page = await newPage(t, options);
  await page.goto(url);
  await linkIs(page, 'up');
  return page;
}

/** Waits until that very text is on show. */
export function shows(scope, text) {
  return scope.getByText(text, { exact: true }).filter({ visible: true }).first().waitFor();
}

export function comesToRest(page) {
  return until('animations to end', () => page.evaluate(() => !document.getAnimations().length));
}

/** How many pixels of a screenshot, or of a part of it, are clear, translucent and opaque. */
export async function alphaOf(page, clip) {
  const png = await page.screenshot({ omitBackground: true, clip });
  return page.evaluate(async (base64) => {
    const image = new Image();
    image.src = `data:image/png;base64,${base64}`;
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const counts = { clear: 0, translucent: 0, opaque: 0 };
    for (let at = 3; at < data.length; at += 4) {
      counts[data[at] === 0 ? 'clear' : data[at] === 255 ? 'opaque' : 'translucent'] += 1;
    }
    return counts;
  }, png.toString('base64'));
}

export async function isBlank(page) {
  const { translucent, opaque } = await alphaOf(page);
  return translucent + opaque === 0;
}

/** Records what is animated from now on, by id or class, and returns a reader of that list. */
export async function watchAnimations(page) {
  await page.evaluate(() => {
    const seen = (window.animated = []);
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      seen.push(this.id || this.getAttribute('class'));
      return animate.apply(this, args);
    };
    addEventListener('transitionrun', ({ target }) => seen.push(target.getAttribute('class')));
  });
  return () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return [...new Set(window.animated)].sort();
    });
}
