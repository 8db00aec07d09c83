// A gauge as a labelled bar, a ring or a number.
/* exported gaugeLine, barGauge, ringGauge, numberGauge, gaugeList */

/** @returns {Part<number>} */
function trendPart() {
  const arrows = keyedList(element('trend'), () => iconPart(), byPlace);
  return {
    node: arrows.node,
    draw(trend) {
      const icon = trend > 0 ? 'ui/trend-up' : 'ui/trend-down';
      setAttribute(arrows.node, 'data-rising', trend > 0);
      arrows.draw(Array(Math.abs(trend)).fill(icon));
    },
  };
}

/**
 * Gives a gauge its colour, and says in words what it shows in shapes.
 * @param {HTMLElement} node
 * @param {Gauge} gauge
 */
function describeGauge(node, gauge) {
  const [first] = gauge.layers;
  const trend = gauge.trend === 0 ? '' : look.texts[gauge.trend > 0 ? 'gaining' : 'losing'];
  const words = [gauge.valueText, trend, ...gauge.badges.map((badge) => badge.name)];
  setStyle(node, '--paint', colorOf(gauge.paint));
  setAttribute(node, 'role', first ? 'meter' : 'group');
  setAttribute(node, 'aria-label', gauge.label);
  setAttribute(node, 'aria-valuenow', first ? Math.round(100 * first.fill) : false);
  setAttribute(node, 'aria-valuetext', first ? words.filter(Boolean).join(', ') : false);
}

/** @returns {Part<Gauge> & { node: HTMLElement }} */
function gaugeLine() {
  const icon = iconPart();
  const label = element('label text');
  const badges = keyedList(element('badges'), emblemPart, byKey);
  const trend = trendPart();
  const value = element('value text');
  const legend = element('legend', icon.node, label, badges.node, trend.node);
  const node = element('gauge', element('head', legend, value));
  return {
    node,
    draw(gauge) {
      describeGauge(node, gauge);
      icon.draw(gauge.icon);
      setText(label, gauge.label);
      badges.draw(gauge.badges);
      trend.draw(gauge.trend);
      setFittedText(value, gauge.valueText);
    },
  };
}

/** @returns {Part<Gauge>} */
function numberGauge() {
  const line = gaugeLine();
  const flash = flashPart();
  line.node.prepend(flash.node);
  return {
    node: line.node,
    draw(gauge) {
      line.draw(gauge);
      flash.draw(gauge);
    },
  };
}

/** @returns {Part<Gauge>} */
function barGauge() {
  const head = gaugeLine();
  const track = trackPart();
  head.node.append(track.node);
  return {
    node: head.node,
    draw(gauge) {
      head.draw(gauge);
      track.draw(gauge);
      setAttribute(track.node, 'hidden', gauge.layers.length === 0);
    },
  };
}

/** @returns {Part<Gauge> & { node: HTMLElement }} */
function ringGauge() {
  const ring = ringPart();
  const icon = iconPart();
  const value = element('value text');
  const label = element('label text');
  const trend = trendPart();
  const node = element('dial', ring.node, element('middle', icon.node, value), label, trend.node);
  return {
    node,
    draw(gauge) {
      describeGauge(node, gauge);
      ring.draw(gauge);
      trend.draw(gauge.trend);
      icon.draw(gauge.icon);
      setFittedText(value, gauge.briefText);
      setText(label, gauge.label);
    },
  };
}

/**
 * Starts afresh for another character, whose values are no gain or loss and so must not flash.
 * @param {string} className
 * @param {() => Part<Gauge>} build
 * @returns {Part<{ key: string, gauges: Gauge[] }>}
 */
function gaugeList(className, build) {
  let owner = '';
  const list = keyedList(element(className), build, (gauge) => `${owner} ${gauge.key}`);
  return {
    node: list.node,
    draw({ key, gauges }) {
      owner = key;
      list.draw(gauges);
    },
  };
}
