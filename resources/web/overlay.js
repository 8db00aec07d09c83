// The overlay page: places the widgets, and answers the loader.

/**
 * The width of a widget's cells, or 0 if it is a column.
 * @param {Widget} widget
 */
function cellWidthOf({ kind, style }) {
  if (kind === 'effects') return { bar: 0, ring: 48, number: 92 }[style];
  return style === 'ring' && kind !== 'name' && kind !== 'alerts' ? 72 : 0;
}

/**
 * @param {Widget} first
 * @returns {Part<ShownWidget>}
 */
function placedWidget(first) {
  const contents = widgetContents(first);
  const node = element('widget', contents.node);
  Object.assign(node.dataset, { id: first.id, widget: first.kind, style: first.style });
  const cell = cellWidthOf(first);
  setAttribute(node, 'data-cells', cell > 0);
  if (cell > 0) setStyle(node, '--cell', `${cell}px`);
  return {
    node,
    draw(widget) {
      const { anchor, shift, scale } = widget;
      // The slack is the native overlay's, which needs it for rounding.
      const width = cell
        ? cell * Math.max(1, Math.floor((1.02 * widget.width) / cell))
        : widget.width;
      const place = { ax: anchor[0], ay: anchor[1], dx: shift[0], dy: shift[1], width, scale };
      for (const [name, value] of Object.entries(place)) setStyle(node, `--${name}`, value);
      setAttribute(node, 'data-faded', widget.faded);
      contents.draw(widget);
    },
  };
}

const stage = byId('stage');
const widgets = keyedList(stage, placedWidget, (it) => `${it.kind} ${it.style} ${it.id}`);

function zoomStage() {
  const { width, height } = look.canvas;
  setStyle(stage, '--zoom', Math.min(innerWidth / width, innerHeight / height));
}

/** @param {OverlayScene | undefined} scene */
function drawOverlay(scene) {
  zoomStage();
  if (scene) widgets.draw(scene.widgets.map((widget) => ({ ...widget, alerts: scene.alerts })));
}

addEventListener('resize', zoomStage);
addEventListener('message', ({ data }) => {
  if (data === 'hudscope?') parent.postMessage('hudscope!', '*');
});
setSoundOn(true);
openLink('overlay', drawOverlay);
