// The followed character on the monitor, as large as the room allows.
/* exported focusCard */

const SMALLEST_FOCUS_FONT = 11;
/** The least room that the card must have, however little it holds. */
const FOCUS_EMS = { width: 18, height: 13 };
const TILE_EMS = 4.6;
const PADDING_EMS = 2.2;
const SMALLEST_EMBLEM = 24;
const SMALLEST_NAMED_EMBLEM = 44;

/**
 * Sets the largest font at which the contents fit. Everything in the card is sized in ems.
 * @param {HTMLElement} card
 * @param {number} tileCount
 */
function fitFont(card, tileCount) {
  /** @param {number} size */
  function useFont(size) {
    const mostTiles = Math.max(1, Math.floor((card.offsetWidth / size - PADDING_EMS) / TILE_EMS));
    const tileRows = Math.max(1, Math.ceil(tileCount / mostTiles));
    setStyle(card, '--tile-columns', Math.ceil(tileCount / tileRows));
    setStyle(card, 'font-size', `${size}px`);
  }

  let fits = SMALLEST_FOCUS_FONT;
  let tooLarge = Math.min(card.offsetWidth / FOCUS_EMS.width, card.offsetHeight / FOCUS_EMS.height);
  while (tooLarge - fits > 0.25) {
    const size = (fits + tooLarge) / 2;
    useFont(size);
    if (card.scrollHeight > card.clientHeight) tooLarge = size;
    else fits = size;
  }
  useFont(fits);
}

/**
 * Effects shrink, lose their names and wrap, inside a strip that keeps its size.
 * @param {HTMLElement} strip
 * @param {number} count
 * @returns {number} How many cells fit.
 */
function fitEffects(strip, count) {
  const { clientWidth: width, clientHeight: height } = strip;
  const namedSide = Math.min(height / 1.66, width / count / 1.4);
  const isNamed = namedSide >= SMALLEST_NAMED_EMBLEM;
  const sideIn = (/** @type {number} */ rows) =>
    Math.min(height / rows / 1.4, width / Math.ceil(count / rows) / 1.24);
  let rows = 1;
  while (!isNamed && sideIn(rows + 1) > sideIn(rows)) rows += 1;
  const side = Math.floor(isNamed ? namedSide : Math.max(SMALLEST_EMBLEM, sideIn(rows)));
  const cell = Math.floor(side * (isNamed ? 1.4 : 1.24));
  setStyle(strip, '--side', side);
  setStyle(strip, '--cell', `${cell}px`);
  setAttribute(strip, 'data-named', isNamed);
  return Math.floor(width / cell) * Math.max(1, Math.floor(height / (1.4 * side) + 0.01));
}

/** @param {HTMLElement} card */
function focusCard(card) {
  const name = element('name text');
  const caption = element('caption text');
  const status = element('chip text');
  const effects = effectList(effectCell);
  const bars = gaugeList('bars', barGauge);
  const tiles = keyedList(element('tiles'), gaugeLine, byKey);
  const heading = element('heading', element('names', name, caption), status);
  card.append(heading, effects.node, bars.node, tiles.node);
  setAttribute(name, 'role', 'heading');
  setAttribute(name, 'aria-level', 1);

  let hasHadEffects = false;
  let [fittedCard, fittedStrip, effectRoom] = ['', '', 0];

  /**
   * @param {Panel} panel
   * @param {string} room Changes whenever the card's size does.
   */
  return (panel, room) => {
    const effectCount = panel.effects.length + Math.sign(panel.moreEffects);
    const barGauges = panel.gauges.filter((gauge) => gauge.layers.length > 0);
    const numbers = panel.gauges.filter((gauge) => gauge.layers.length === 0);
    // The strip keeps its place once it has been needed, so that the bars do not jump.
    hasHadEffects ||= effectCount > 0;

    setAttribute(card, 'aria-label', panel.heading.name);
    setAttribute(card, 'data-faded', panel.faded);
    setAttribute(card, 'data-status', panel.heading.status || false);
    setFittedText(name, panel.heading.name);
    setText(caption, panel.heading.caption);
    setText(status, panel.heading.statusText);
    setAttribute(effects.node, 'hidden', !hasHadEffects);
    bars.draw({ key: panel.key, gauges: barGauges });
    tiles.draw(numbers);
    setStyle(card, '--count', barGauges.length);

    const needs = [room, hasHadEffects, barGauges.length, numbers.length].join();
    if (fittedCard !== needs) fitFont(card, numbers.length);
    if (fittedStrip !== `${needs},${effectCount}`) {
      effectRoom = fitEffects(effects.node, Math.max(1, effectCount));
    }
    [fittedCard, fittedStrip] = [needs, `${needs},${effectCount}`];
    effects.draw(panel, effectRoom);
  };
}
