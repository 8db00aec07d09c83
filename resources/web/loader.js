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

function loadOverlay() {
  const frame = document.createElement('iframe');
  Object.assign(frame, { src: overlayAddress.href, title: document.title, allow: 'autoplay' });
  frame.addEventListener('load', () => {
    frame.classList.remove('answered');
    clearTimeout(nextAttempt);
    nextAttempt = setTimeout(loadOverlay, ANSWER_MS);
    frame.contentWindow?.postMessage('hudscope?', '*');
  });
  overlayFrame?.remove();
  overlayFrame = document.body.appendChild(frame);
}

addEventListener('message', ({ data, origin }) => {
  if (data !== 'hudscope!' || origin !== overlayAddress.origin) return;
  clearTimeout(nextAttempt);
  overlayFrame?.classList.add('answered');
});
loadOverlay();
