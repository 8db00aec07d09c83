// The monitor's buttons for the device itself: staying awake, sound and full screen.
/* exported drawControls, labelButton */

/**
 * @param {Element} button
 * @param {string} text
 */
function labelButton(button, text) {
  setAttribute(button, 'aria-label', text);
  setAttribute(button, 'title', text);
}

const wakefulness = keepAwake(drawControls);

function drawControls() {
  const { texts } = look;
  const isAwake = wakefulness.isOn();
  labelButton(byId('awake'), isAwake ? texts.awake : texts.keepAwake);
  setAttribute(byId('awake'), 'data-on', isAwake);
  setText(byId('awake-text'), isAwake ? '' : texts.keepAwake);

  labelButton(byId('sound'), isSoundOn() ? texts.soundOn : texts.soundOff);
  setAttribute(byId('sound'), 'data-on', isSoundOn());

  labelButton(byId('full-screen'), texts.fullScreen);
  setAttribute(byId('full-screen'), 'hidden', !document.fullscreenEnabled);
  setAttribute(byId('full-screen'), 'aria-pressed', String(Boolean(document.fullscreenElement)));
}

byId('awake').addEventListener('click', wakefulness.toggle);
byId('sound').addEventListener('click', () => {
  setSoundOn(!isSoundOn());
  drawControls();
});
byId('full-screen').addEventListener('click', () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen({ navigationUI: 'hide' });
});
document.addEventListener('fullscreenchange', drawControls);
