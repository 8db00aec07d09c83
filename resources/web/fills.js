// What fills a gauge, as a straight track or as a ring: its layers, a loss's trail, a pulse's flash.
/* exported trackPart, ringPart, flashPart */

const LINGER_MS = 450;

/**
 * @typedef {object} FillForm
 * @property {(className: string) => HTMLElement | SVGElement} build
 * @property {(fill: number) => Keyframe} keyframe
 */

/** @type {FillForm} */
const STRAIGHT = {
  build: element,
  keyframe: (fill) => ({ width: `${100 * fill}%` }),
};

/** @type {FillForm} */
const ROUND = {
  build: (className) => shape('circle', { class: className, pathLength: 1 }),
  keyframe: (fill) => ({ strokeDasharray: `${fill} 2` }),
};

/**
 * @param {FillForm} form
 * @returns {Part<Layer>}
 */
function layerPart(form) {
  const node = form.build('layer');
  return {
    node,
    draw(layer) {
      setStyle(node, '--fill', layer.fill.toFixed(4));
      setStyle(node, '--paint', colorOf(layer.paint));
      setAttribute(node, 'data-half', layer.half);
    },
  };
}

/**
 * @param {FillForm} form
 * @returns {Part<number>}
 */
function trailPart(form) {
  const node = form.build('trail');
  /** @type {Animation | undefined} */
  let animation;
  let [from, to, last] = [0, 0, 0];
  return {
    node,
    draw(fill) {
      if (fill < last && moves()) {
        const progress = animation?.effect?.getComputedTiming().progress ?? null;
        from = progress === null ? last : Math.max(last, from + progress * (to - from));
        to = fill;
        animation?.cancel();
        const keyframes = [from, to].map((it) => ({ ...form.keyframe(it), opacity: 1 }));
        animation = node.animate(keyframes, LINGER_MS);
      }
      last = fill;
    },
  };
}

/** @returns {Part<Gauge>} */
function flashPart(form = STRAIGHT) {
  const node = form.build('flash');
  let seen = Infinity;
  return {
    node,
    draw({ pulseCount, pulse }) {
      if (pulseCount > seen) {
        setStyle(node, '--paint', colorOf(pulse === 1 ? 'positive' : 'negative'));
        // Without motion the flash is still shown, as two frames.
        node.animate({ opacity: [0.9, moves() ? 0 : 0.9] }, LINGER_MS);
      }
      seen = pulseCount;
    },
  };
}

/**
 * @param {FillForm} form
 * @param {Element} node
 * @param {Element} group Holds the layers.
 * @returns {Part<Gauge>}
 */
function fillsPart(form, node, group) {
  const trail = trailPart(form);
  const layers = keyedList(group, () => layerPart(form), byPlace);
  const flash = flashPart(form);
  node.append(trail.node, layers.node, flash.node);
  return {
    node,
    draw(gauge) {
      trail.draw(gauge.layers[0]?.fill ?? 0);
      layers.draw(gauge.layers);
      flash.draw(gauge);
    },
  };
}

function trackPart() {
  return fillsPart(STRAIGHT, element('track'), element('contents'));
}

function ringPart() {
  const backs = ['rim', 'groove'].map(ROUND.build);
  const node = shape('svg', { class: 'ring', viewBox: '-30 -30 60 60' }, ...backs);
  return fillsPart(ROUND, node, shape('g', {}));
}
