import assert from 'node:assert/strict';
import fs from 'node:fs';
import { decode } from './picture.js';
import { HUDSCOPE } from './sandbox.js';
import { until } from './until.js';

const CONFIG = `[core]
idle-time=0
[shell]
background-color=0xff0000ff
panel-position=none
startup-animation=none
close-animation=none
`;

/** What Weston shows where no window covers it. */
export const isBackdrop = (pixel) => `${pixel}` === '0,0,255,255';

/** A headless Wayland compositor, which the sandbox's programs use from now on. */
export class Weston {
  static async start(box, { width, height }) {
    box.env.DBUS_SESSION_BUS_ADDRESS ??= `unix:path=${box.path('no-bus')}`;
    const options = [
      '--backend=headless-backend.so',
      '--use-pixman',
      '--debug', // Allows screenshots.
      `--config=${box.path(box.write('weston.ini', CONFIG))}`,
      '--socket=weston',
      `--width=${width}`,
      `--height=${height}`,
    ];
    box.spawn('weston', options, { endWith: 'SIGTERM' });
    await until('Weston', () => fs.existsSync(box.path('run/weston')));
    // As a Wayland session sets them. Qt is left to choose its platform.
    Object.assign(box.env, { WAYLAND_DISPLAY: 'weston', XDG_SESSION_TYPE: 'wayland' });
    const weston = new Weston(box, width, height);
    await weston.screen('the bare desktop', (picture) => picture.share(isBackdrop) === 1);
    return weston;
  }

  constructor(box, width, height) {
    Object.assign(this, { box, width, height });
  }

  openHudscope(...args) {
    const child = this.box.spawn(HUDSCOPE, ['--port', '0', '--no-animations', ...args]);
    return this.box.linkTo(child);
  }

  /** The whole screen, once it fits. */
  screen(what, fits) {
    return until(what, async () => {
      const { status, stderr } = await this.box.spawn('weston-screenshooter', []).ended();
      assert.equal(status, 0, stderr);
      const file = fs.readdirSync(this.box.folder).find((name) => name.endsWith('.png'));
      const [picture] = await decode(this.box, ['-i', file], [this.width, this.height]);
      fs.rmSync(this.box.path(file));
      return fits(picture) && picture;
    });
  }
}
