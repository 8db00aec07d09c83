// Alerts: their rows, and what happens at the moment one fires.
/* exported alertList, alertAnnouncer */

/** @param {Element} node */
function alertList(node) {
  setAttribute(node, 'role', 'alert');
  /** @returns {Part<Alert>} */
  function alertRow() {
    const text = element('text');
    return {
      node: element('alert', iconPart('ui/warning').node, text),
      draw: (alert) => setText(text, alert.text),
    };
  }
  return keyedList(node, alertRow, byKey);
}

/**
 * One for each connection, since serials count from the start of Hudscope.
 * @returns {(alerts: Alert[]) => void}
 */
function alertAnnouncer() {
  const edge = byId('edge');
  let highest = -1;
  let isFirstScene = true;
  return (alerts) => {
    const fired = alerts.filter((alert) => alert.serial > highest);
    highest = Math.max(highest, ...fired.map((alert) => alert.serial));

    setAttribute(
      edge,
      'data-alerting',
      alerts.some((alert) => alert.flashes),
    );
    if (moves() && fired.some((alert) => alert.flashes)) {
      edge.animate({ opacity: [0, 1, 0] }, { duration: 500, iterations: 2, easing: 'ease-out' });
    }
    if (!isFirstScene && fired.length > 0 && isSoundOn()) {
      new Set(fired.map((alert) => alert.sound)).forEach(playSound);
      navigator.vibrate?.([150, 80, 150]);
    }
    isFirstScene = false;
  };
}
