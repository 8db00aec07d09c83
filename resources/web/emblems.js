// An effect's frame, round which its time drains, and its icon.
/* exported emblemPart */

/** Each starts at the top and runs anticlockwise, so that the lit part drains clockwise. */
const FRAMES = {
  buff: 'M50 0A50 50 0 0 0 50 100A50 50 0 0 0 50 0Z',
  debuff:
    'M50 0H12Q2 0 2 10V58Q2 68 10.2 73.8L41.8 96.2Q50 102 58.2 96.2L89.8 73.8Q98 68 98 58V10Q98 0 88 0Z',
  neutral: 'M50 0H24Q0 0 0 24V76Q0 100 24 100H76Q100 100 100 76V24Q100 0 76 0Z',
};
/** Finer steps would redraw a long effect's frame for less than a pixel. */
const FRAME_STEPS = 400;

/** @returns {Part<Emblem>} */
function emblemPart() {
  const paths = ['back', 'tint', 'lit'].map((name) =>
    shape('path', { class: name, pathLength: FRAME_STEPS }),
  );
  const icon = iconPart();
  const frame = shape('svg', { viewBox: '-5 -5 110 110' }, ...paths);
  const node = element('emblem', frame, icon.node);
  setAttribute(node, 'role', 'img');
  return {
    node,
    draw(emblem) {
      const lit = Math.ceil(FRAME_STEPS * (emblem.fill < 0 ? 1 : emblem.fill));
      place(node, emblem);
      for (const path of paths) setAttribute(path, 'd', FRAMES[emblem.kind]);
      setAttribute(frame, 'data-drained', lit === 0);
      setStyle(frame, '--dashes', lit < FRAME_STEPS ? `${lit} ${2 * FRAME_STEPS}` : 'none');
      setAttribute(node, 'data-kind', emblem.kind);
      setStyle(node, '--side', emblem.box[2]);
      setStyle(node, '--paint', colorOf(emblem.paint));
      setAttribute(node, 'aria-label', emblem.name);
      setAttribute(node, 'title', emblem.toolTip);
      icon.draw(emblem.icon);
    },
  };
}
