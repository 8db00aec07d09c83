import { until } from './until.js';

/** A push that puts one number on show, by which a test tells one state from another. */
export const gold = (value, more = {}) => ({
  attributes: { Gold: value },
  bars: [{ attribute: 'Gold' }],
  ...more,
});

/** The ids of the widgets that show something. */
export const widgetsIn = (scene) => [...new Set(scene.panels.map(({ widget }) => widget))];

/** The texts that have this role, such as "name" or "time", in one widget. */
export const textsOf = (scene, id, role) =>
  scene.panels
    .filter(({ widget }) => widget === id)
    .flatMap(({ texts }) => texts.filter((it) => it.role === role).map(({ text }) => text));

export const focusOf = (scene) => textsOf(scene, 'focus', 'name')[0];

/** What stands for each character that a tap would follow. */
export const choicesIn = (scene) => scene.panels.map(({ choice }) => choice).filter(Boolean);

function goldText(scene) {
  const texts = scene.panels.filter(({ choice }) => !choice).flatMap((panel) => panel.texts);
  const label = texts.findIndex(({ text }) => text === 'Gold');
  return label < 0 ? undefined : texts[label + 1];
}

/** The number that `gold` put in a scene of either page. */
export const goldIn = (scene) => goldText(scene) && Number(goldText(scene).text.replaceAll(',', ''));

export const isGoldDimmed = (scene) => goldText(scene)?.opacity === 0.45;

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
