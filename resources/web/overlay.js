// The overlay page: places the widgets, and answers the loader.

/**
 * @param {Widget} first
 * @returns {Part<ShownWidget>}
 */
function placedWidget(first) {
  const contents = widgetContents(first);
  const node = element('widget', contents.node);
  Object.assign(node.dataset, { id: first.id, widget: first.kind, style: first.style });
  return {
    node,
    draw(widget) {
      const { anchor, shift, width, scale } = widget;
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
