// The monitor page: its top bar, and the sharing of the room between the focus and the party.

/** @type {MonitorScene} */
const NO_SCENE = { type: 'scene', sources: [], pinned: false, focus: null, others: [], alerts: [] };

/** @returns {Part<Source>} */
function sourceChip() {
  const name = element('name text');
  const status = element('caption text');
  const node = element('source', name, status);
  return {
    node,
    draw(source) {
      setAttribute(node, 'data-status', source.status);
      setText(name, source.name);
      setText(status, source.statusText);
    },
  };
}

const board = byId('board');
const sourceChips = keyedList(byId('sources'), sourceChip, byPlace);
const alertRows = alertList(byId('alerts'));
const drawFocus = focusCard(byId('focus'));
const drawParty = partyGrid(byId('party'), (key) => sendToHudscope({ follow: key }));
let shownScene = NO_SCENE;
let boardSize = '';

function drawMonitor(scene = shownScene) {
  shownScene = scene;
  const { focus, others } = scene;
  const { link } = document.documentElement.dataset;
  const trouble = link === 'up' ? '' : look.texts[link === 'down' ? 'disconnected' : 'connecting'];
  const isEmpty = !focus && others.length === 0;

  setAttribute(byId('theme-color'), 'content', look.colors.background);
  setAttribute(document.body, 'data-urgent', Boolean(trouble) || scene.alerts.length > 0);
  setText(byId('trouble'), isEmpty ? '' : trouble);
  alertRows.draw(trouble ? [] : scene.alerts);
  sourceChips.draw(trouble ? [] : scene.sources);
  labelButton(byId('unpin'), look.texts.followGame);
  setAttribute(byId('unpin'), 'hidden', !scene.pinned);
  drawControls();

  setText(byId('empty'), isEmpty ? trouble || look.texts.waiting : '');
  setAttribute(byId('focus'), 'hidden', !focus);
  setAttribute(byId('party'), 'hidden', others.length === 0);
  setStyle(board, '--others', others.length);
  const room = [boardSize, Boolean(focus), others.length].join();
  if (focus) drawFocus(focus, room);
  drawParty(others, room);
}

const sendToHudscope = openLink('monitor', drawMonitor);
byId('unpin').addEventListener('click', () => sendToHudscope({ follow: null }));
new ResizeObserver(([{ contentRect }]) => {
  boardSize = `${contentRect.width}x${contentRect.height}`;
  drawMonitor();
}).observe(board);
