import fs from 'node:fs';
import { HUDSCOPE } from './sandbox.js';

/** Opens the real window on an X server of its own, whose screen is a file in the sandbox. */
export async function openWindow(box, ...args) {
  const screen = ['-screen', '0', '1280x800x24', '-fbdir', box.folder, '-nolisten', 'tcp'];
  // Asked to end rather than killed, so that it removes its socket.
  const xvfb = box.spawn('Xvfb', ['-displayfd', '1', ...screen], { endWith: 'SIGTERM' });
  const [, display] = await xvfb.printed(/^(\d+)\n/);
  Object.assign(box.env, {
    DISPLAY: `:${display}`,
    QT_QPA_PLATFORM: 'xcb',
    QT_QUICK_BACKEND: 'software',
  });
  return box.linkTo(box.spawn(HUDSCOPE, ['--port', '0', ...args]));
}

/** The most pixels in one row of the screen for which `fits(r, g, b)` holds. */
export function widestRow(box, fits) {
  const xwd = fs.readFileSync(box.path('Xvfb_screen0'));
  const header = (field) => xwd.readUInt32BE(4 * field);
  const [width, height, bytesPerRow] = [header(4), header(5), header(12)];
  const pixels = xwd.subarray(header(0) + 12 * header(19));
  let widest = 0;
  for (let y = 0; y < height; y++) {
    let count = 0;
    for (let x = 0, at = y * bytesPerRow; x < width; x++, at += 4) {
      if (fits(pixels[at + 2], pixels[at + 1], pixels[at])) count++;
    }
    widest = Math.max(widest, count);
  }
  return widest;
}
