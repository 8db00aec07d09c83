// The page's connection to Hudscope, which it reopens for ever.
/* exported openLink */

/** Hudscope sends something at least every 10 s. */
const SILENCE_MS = 25_000;
const GREETING_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 2000;

/**
 * Keeps `data-link` on the root element at `connecting`, `up` or `down`.
 * @template {{ type: 'scene', alerts: Alert[] }} Scene
 * @param {'overlay' | 'monitor'} page
 * @param {(scene: Scene | undefined) => void} draw Also called when the look or the link changes.
 * @returns {(message: object) => void} Sends a message, if the link is up.
 */
function openLink(page, draw) {
  const address = new URL(`watch${location.search}`, location.href);
  address.protocol = address.protocol.replace('http', 'ws');
  address.searchParams.set('page', page);
  const { build } = look;

  /** @type {WebSocket} */
  let socket;
  /** @type {Scene | undefined} */
  let scene;
  let retryMs = FIRST_RETRY_MS;
  let deadline = 0;
  let timer = 0;

  /** @param {'connecting' | 'up' | 'down'} state */
  function show(state) {
    setAttribute(document.documentElement, 'data-link', state);
    draw(scene);
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  function after(ms, action) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
    deadline = Date.now() + ms;
  }

  function drop() {
    // A dead socket may take minutes to report that it has closed.
    socket.onmessage = socket.onclose = null;
    socket.close();
    after(retryMs, connect);
    retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
    show('down');
  }

  function connect() {
    const announce = alertAnnouncer();
    socket = new WebSocket(address);
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      after(SILENCE_MS, drop);
      /** @type {Look | Assets | Scene | { type: 'ping' }} */
      const message = JSON.parse(data);
      if (message.type === 'look') {
        if (message.build !== build) return location.reload();
        applyLook(message);
        draw(scene);
      } else if (message.type === 'assets') {
        addIcons(message.icons ?? {});
        addSounds(message.sounds ?? {});
      } else if (message.type === 'scene') {
        retryMs = FIRST_RETRY_MS;
        scene = message;
        show('up');
        announce(scene.alerts);
        socket.send('next');
      }
    };
    after(GREETING_MS, drop);
  }

  // A sleeping phone runs no timers, and would wake to old data that passes for live.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && Date.now() > deadline) drop();
  });

  applyLook(look);
  show('connecting');
  connect();
  return (message) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  };
}
