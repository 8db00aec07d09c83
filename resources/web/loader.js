// OBS never retries a page that failed to load, so this local file does. Its frame stays hidden
// until the overlay answers from inside it, so that no error page is ever on air.

const ANSWER_MS = 2000;

const overlayAddress = new URL(JSON.parse(document.getElementById('address')?.textContent ?? ''));
for (const [name, value] of new URLSearchParams(location.search)) {
  overlayAddress.searchParams.set(name, value);
}

/** @type {HTMLIFrameElement | undefined} */
let overlayFrame;
let nextAttempt = 0;
let isHudscopeUp = false;

/**
 * Chromium 142 and later may refuse to frame a local address while it allows a WebSocket to it.
 * If Hudscope was up both before and after a frame failed, the page goes there itself. That comes
 * second because OBS's Refresh would then no longer lead back here.
 */
function retry() {
  const address = new URL(`watch${overlayAddress.search}`, overlayAddress);
  address.protocol = address.protocol.replace('http', 'ws');
  address.searchParams.set('page', 'overlay');
  const probe = new WebSocket(address);
  probe.onmessage = probe.onclose = (/** @type {Event} */ { type }) => {
    probe.onmessage = probe.onclose = null;
    probe.close();
    if (isHudscopeUp && type === 'message') return location.replace(overlayAddress);
    isHudscopeUp = type === 'message';
    loadOverlay();
  };
}

function loadOverlay() {
  const frame = document.createElement('iframe');
  Object.assign(frame, { src: overlayAddress.href, title: document.title, allow: 'autoplay' });
  frame.addEventListener('load', () => {
    frame.classList.remove('answered');
    clearTimeout(nextAttempt);
    nextAttempt = setTimeout(retry, ANSWER_MS);
    frame.contentWindow?.postMessage('hudscope?', '*');
  });
  overlayFrame?.remove();
  overlayFrame = document.body.appendChild(frame);
}

addEventListener('message', ({ data, origin }) => {
  if (data !== 'hudscope!' || origin !== overlayAddress.origin) return;
  clearTimeout(nextAttempt);
  isHudscopeUp = false;
  overlayFrame?.classList.add('answered');
});
loadOverlay();
