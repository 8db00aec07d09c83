import { until } from './until.js';

/** A push that puts one number on show, by which a test tells one state from another. */
export const gold = (value, more = {}) => ({
  attributes: { Gold: value },
  bars: [{ attribute: 'Gold' }],
  ...more,
});

export const widgetOf = (scene, kind) => scene.widgets.find((widget) => widget.kind === kind);

/** The number that `gold` put in a scene of either page. */
export function goldIn(scene) {
  const panel = scene.widgets ? widgetOf(scene, 'bars') : scene.focus;
  const gauge = panel?.gauges.find(({ label }) => label === 'Gold');
  return gauge && Number(gauge.valueText.replaceAll(',', ''));
}

/** Watches as the overlay or the monitor page does. */
export class Viewer {
  /** Whether it reports each scene as drawn. */
  draws = true;

  static async open(link, page = 'overlay', query = {}, options = {}) {
    const socket = await link.connect(`/watch?${new URLSearchParams({ page, ...query })}`, options);
    const viewer = new Viewer(socket);
    await viewer.sees('a first scene', () => true);
    return viewer;
  }

  constructor(socket) {
    this.socket = socket;
    this.scenes.forEach(() => socket.send('next'));
    socket.ws.on('message', () => {
      if (this.draws && socket.received.at(-1).type === 'scene') socket.send('next');
    });
  }

  get scenes() {
    return this.socket.received.filter(({ type }) => type === 'scene');
  }

  get scene() {
    return this.scenes.at(-1);
  }

  get look() {
    return this.socket.received.findLast(({ type }) => type === 'look');
  }

  /** Every number of `gold` that it was ever shown, in order. */
  get golds() {
    return [...new Set(this.scenes.map(goldIn))].filter((value) => value !== undefined);
  }

  async sees(what, fits) {
    await until(what, () => this.scene && fits(this.scene));
    return this.scene;
  }

  seesGold(value) {
    return this.sees(`gold ${value}`, (scene) => goldIn(scene) === value);
  }

  wears(role, color) {
    return until(`${role} in ${color}`, () => this.look.colors[role] === color);
  }
}
