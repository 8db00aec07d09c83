import assert from 'node:assert/strict';
import fs from 'node:fs';
import { Picture } from './picture.js';
import { HUDSCOPE } from './sandbox.js';
import { until } from './until.js';

/** An X server with a window manager, which the sandbox's programs use from now on. */
export class Desktop {
  static async start(box, { size = '1280x800', composited = true } = {}) {
    const screen = ['-screen', '0', `${size}x24`, '-nolisten', 'tcp', '-noreset'];
    // Asked to end rather than killed, so that it removes its socket.
    const xvfb = box.spawn('Xvfb', ['-displayfd', '1', ...screen], { endWith: 'SIGTERM' });
    const [, display] = await xvfb.printed(/^(\d+)\n/);
    Object.assign(box.env, {
      DISPLAY: `:${display}`,
      QT_QPA_PLATFORM: 'xcb',
      QT_QUICK_BACKEND: 'software',
    });
    // Without an address, D-Bus would start a bus for this display that outlives the test.
    box.env.DBUS_SESSION_BUS_ADDRESS ??= `unix:path=${box.path('no-bus')}`;
    await box.spawn('openbox', ['--sm-disable', '--startup', 'echo ready']).printed(/ready/);
    if (composited) {
      const pidFile = box.path(`picom-${display}.pid`);
      const plain = ['--config', '/dev/null', '--backend', 'xrender'];
      box.spawn('picom', [...plain, '--write-pid-path', pidFile]);
      await until('the compositor', () => fs.existsSync(pidFile));
    }
    return new Desktop(box);
  }

  constructor(box) {
    this.box = box;
  }

  openHudscope(...args) {
    return this.box.linkTo(this.box.spawn(HUDSCOPE, ['--port', '0', ...args]));
  }

  async #ask(command, ...args) {
    return (await this.box.spawn(command, args.map(String)).ended()).stdout;
  }

  async xdotool(...args) {
    const { status, stderr } = await this.box.spawn('xdotool', args.map(String)).ended();
    assert.equal(status, 0, stderr);
  }

  /** The window on show with that title, if there is one. */
  async find(title) {
    const found = await this.#ask('xdotool', 'search', '--onlyvisible', '--name', `^${title}$`);
    for (const id of found.split('\n').filter(Boolean).map(Number)) {
      const name = await this.properties(id, 'WM_NAME');
      const info = await this.#ask('xwininfo', '-id', id);
      if (!new RegExp(`"${title}"`).test(name) || !info.includes('IsViewable')) continue;
      const [x, y, width, height] = ['upper-left X', 'upper-left Y', 'Width', 'Height'].map(
        (label) => Number(new RegExp(`${label}: +(-?\\d+)`).exec(info)[1]),
      );
      return { id, place: { x, y, width, height }, isListed: await this.#isListed(id) };
    }
    return undefined;
  }

  window(title, fits = () => true) {
    return until(`a window "${title}" for which ${fits}`, async () => {
      const window = await this.find(title);
      return window && fits(window) && window;
    });
  }

  /** Whether the window manager lists it, as OBS requires. */
  async #isListed(id) {
    const list = await this.#ask('xprop', '-root', '_NET_CLIENT_LIST');
    return (list.match(/0x[0-9a-f]+/g) ?? []).map(Number).includes(id);
  }

  properties(id, ...names) {
    return this.#ask('xprop', '-id', id, ...names);
  }

  /** A window's own pixels, as a capture gets them, once they fit. */
  picture(id, what, fits) {
    return until(what, async () => {
      await this.#ask('xwd', '-silent', '-nobdrs', '-id', id, '-out', 'window.xwd');
      const xwd = fs.readFileSync(this.box.path('window.xwd'));
      const picture = xwd.length > 0 && Picture.fromXwd(xwd);
      return picture && fits(picture) && picture;
    });
  }
}
