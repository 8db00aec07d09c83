// Effects: the emblem, the cell around it, and a list that ends in a count of the rest.
/* exported emblemPart, effectCell, effectList */

/** Each starts at the top and runs anticlockwise, so that the lit part drains clockwise. */
const FRAMES = {
  buff: 'M50 0A50 50 0 0 0 50 100A50 50 0 0 0 50 0Z',
  debuff:
    'M50 0H12Q2 0 2 10V58Q2 68 10.2 73.8L41.8 96.2Q50 102 58.2 96.2L89.8 73.8Q98 68 98 58V10Q98 0 88 0Z',
  neutral: 'M50 0H24Q0 0 0 24V76Q0 100 24 100H76Q100 100 100 76V24Q100 0 76 0Z',
};
/** Finer steps would redraw a long effect's frame for less than a pixel. */
const FRAME_STEPS = 400;

/** @returns {Part<Effect>} */
function emblemPart() {
  const paths = ['back', 'tint', 'lit'].map((name) =>
    shape('path', { class: name, pathLength: FRAME_STEPS }),
  );
  const icon = iconPart();
  const monogram = element('monogram');
  const stacks = element('stacks');
  const frame = shape('svg', { viewBox: '-5 -5 110 110' }, ...paths);
  const node = element('emblem', frame, icon.node, monogram, stacks);
  setAttribute(node, 'role', 'img');
  return {
    node,
    draw(effect) {
      const lit = Math.ceil(FRAME_STEPS * (effect.fill < 0 ? 1 : effect.fill));
      for (const path of paths) setAttribute(path, 'd', FRAMES[effect.kind]);
      setAttribute(frame, 'data-drained', lit === 0);
      setStyle(frame, '--dashes', lit < FRAME_STEPS ? `${lit} ${2 * FRAME_STEPS}` : 'none');
      setAttribute(node, 'data-kind', effect.kind);
      setStyle(node, '--paint', colorOf(effect.paint));
      setAttribute(node, 'aria-label', `${effect.name} ${effect.stacksText}`.trim());
      setAttribute(node, 'title', effect.toolTip);
      icon.draw(effect.icon);
      setText(monogram, effect.icon ? '' : effect.monogram);
      setText(stacks, effect.stacksText);
    },
  };
}

/** @returns {Part<Effect>} */
function effectCell() {
  const emblem = emblemPart();
  const time = element('time text');
  const name = element('name text');
  setAttribute(name, 'aria-hidden', 'true');
  return {
    node: element('effect', emblem.node, time, name),
    draw(effect) {
      emblem.draw(effect);
      setFittedText(time, effect.timeText);
      setFittedText(name, effect.name);
    },
  };
}

/** @param {() => Part<Effect>} build */
function effectList(build) {
  const cells = keyedList(element('contents'), build, byKey);
  const more = element('more text');
  const node = element('effects', cells.node, more);
  return {
    node,
    /**
     * @param {Contents} contents
     * @param {number} room The number of cells that fit, the count's included.
     */
    draw({ effects, moreEffects }, room = Infinity) {
      const fits = effects.length + Math.sign(moreEffects) <= room;
      const shown = fits ? effects : effects.slice(0, Math.max(0, room - 1));
      const rest = moreEffects + effects.length - shown.length;
      cells.draw(shown);
      setText(more, rest > 0 && room > 0 ? `+${rest.toLocaleString(look.lang)}` : '');
      setAttribute(
        node,
        'data-timed',
        shown.some((effect) => effect.timeText !== ''),
      );
    },
  };
}
