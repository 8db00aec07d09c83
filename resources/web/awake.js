// Keeps the screen on. Wake Lock exists only over HTTPS and on localhost, so a phone on the LAN
// plays a blank video instead, which needs a tap.
/* exported keepAwake */

/**
 * Chromium stays awake for a video that fills a fifth of the page, even a muted one. Safari wants
 * one with a sound track, not muted and not looping.
 * @param {() => void} changed
 */
function blankVideo(changed) {
  const video = document.createElement('video');
  Object.assign(video, { src: BLANK_VIDEO, playsInline: true, disableRemotePlayback: true });
  // Muted where that is allowed, so that the phone's music plays on.
  video.muted = !('webkitSetPresentationMode' in video);
  setAttribute(video, 'aria-hidden', 'true');
  video.addEventListener('timeupdate', () => {
    if (video.currentTime > video.duration / 2) video.currentTime = 0;
  });
  video.addEventListener('playing', changed);
  video.addEventListener('pause', changed);
  document.body.prepend(video);
  return video;
}

/** @param {() => void} changed Called when `isOn` may have changed. */
function keepAwake(changed) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  /** @type {HTMLVideoElement | undefined} */
  let video;
  let isWanted = true;

  const isOn = () => lock?.released === false || video?.paused === false;

  /** A refusal leaves the button on offer, which is all that can be done about it. */
  async function acquire() {
    if (!isWanted || document.hidden || isOn()) return;
    if (video) {
      await video.play().catch(() => {});
    } else {
      const granted = await navigator.wakeLock?.request('screen').catch(() => undefined);
      if (!isWanted || isOn()) return granted?.release();
      lock = granted;
      lock?.addEventListener('release', changed);
    }
    changed();
  }

  /** Must be called during a tap. */
  function toggle() {
    isWanted = !isOn();
    if (!isWanted) {
      lock?.release();
      video?.pause();
      return;
    }
    // With no lock ever granted, there is no Wake Lock or it is refused, as in a power saving mode.
    if (!lock) video ??= blankVideo(changed);
    acquire();
  }

  // Both the lock and the video end when the page is hidden.
  document.addEventListener('visibilitychange', acquire);
  acquire();
  return { isOn, toggle };
}
