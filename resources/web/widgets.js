// The contents of each kind of overlay widget, in each style.
/* exported widgetContents */

/** @typedef {Widget & { alerts: Alert[] }} ShownWidget */

const NARROWEST_PARTY_WITH_EFFECTS = 160;

/**
 * @param {Widget['style']} style
 * @returns {Part<Widget>}
 */
function gaugesWidget(style) {
  const build = { bar: barGauge, ring: ringGauge, number: numberGauge }[style];
  return gaugeList('gauges', build);
}

/** @returns {Part<Effect>} */
function effectRow() {
  const emblem = emblemPart();
  const name = element('name text');
  const stacks = element('name times text');
  const time = element('time text');
  const layer = element('layer');
  const body = element('body', element('head', name, stacks, time), element('track', layer));
  const node = element('effect-row', emblem.node, body);
  return {
    node,
    draw(effect) {
      emblem.draw({ ...effect, stacksText: '', fill: -1 });
      setStyle(node, '--paint', colorOf(effect.paint));
      setText(name, effect.name);
      setText(stacks, effect.stacksText && `×${effect.stacksText}`);
      setText(time, effect.timeText);
      setStyle(layer, '--fill', (effect.fill < 0 ? 1 : effect.fill).toFixed(3));
    },
  };
}

/**
 * @param {Widget['style']} style
 * @returns {Part<Widget>}
 */
function effectsWidget(style) {
  return effectList(style === 'bar' ? effectRow : effectCell);
}

/**
 * @param {Widget['style']} style
 * @returns {Part<Widget>}
 */
function nameWidget(style) {
  const name = element('name text');
  const caption = element('caption text');
  const node = element('heading', name, caption);
  return {
    node,
    draw({ heading }) {
      if (!heading) return;
      setAttribute(node, 'data-status', heading.status || false);
      setText(name, heading.name);
      setText(caption, heading.statusText || (style === 'number' ? '' : heading.caption));
    },
  };
}

/** @returns {Part<Member>} */
function partyRow() {
  const row = memberRow(element('member'));
  return {
    node: row.node,
    draw(member) {
      row.draw({ ...member, moreEffects: 0 }, { effectRoom: Infinity, isBrief: false });
    },
  };
}

const NO_GAUGE = {
  key: '',
  paint: 'accent',
  layers: [],
  trend: 0,
  pulseCount: 0,
  pulse: 0,
  badges: [],
};

/** @returns {Part<Member>} */
function partyRing() {
  const ring = ringGauge();
  return {
    node: ring.node,
    draw({ heading, faded, gauges, valueText, briefText }) {
      const [gauge = NO_GAUGE] = gauges;
      const texts =
        heading.status === 'dead'
          ? { valueText: heading.statusText, briefText: heading.statusText }
          : { valueText, briefText };
      ring.draw({ ...gauge, ...texts, icon: '', label: heading.name });
      setAttribute(ring.node, 'data-status', heading.status || false);
      setAttribute(ring.node, 'data-faded', faded);
    },
  };
}

/**
 * @param {Widget['style']} style
 * @returns {Part<Widget>}
 */
function partyWidget(style) {
  const list = keyedList(element('members'), style === 'ring' ? partyRing : partyRow, byKey);
  const more = list.node.appendChild(element('more text'));
  return {
    node: list.node,
    draw({ members, moreMembers, width }) {
      const hasEffects = members.some((member) => member.effects.length > 0);
      setAttribute(list.node, 'data-effects', hasEffects && width >= NARROWEST_PARTY_WITH_EFFECTS);
      list.draw(members);
      setText(more, moreMembers > 0 ? `+${moreMembers.toLocaleString(look.lang)}` : '');
    },
  };
}

/** @returns {Part<ShownWidget>} */
function alertsWidget() {
  const list = alertList(element('alerts'));
  return { node: list.node, draw: (widget) => list.draw(widget.alerts) };
}

/**
 * @param {Widget} widget
 * @returns {Part<ShownWidget>}
 */
function widgetContents({ kind, style }) {
  return {
    meters: gaugesWidget,
    bars: gaugesWidget,
    pet: gaugesWidget,
    effects: effectsWidget,
    name: nameWidget,
    party: partyWidget,
    alerts: alertsWidget,
  }[kind](style);
}
