// A character in brief: a line of text over its bars, with its effects.
/* exported memberRow */

/** @param {HTMLElement} node */
function memberRow(node) {
  const name = element('name text');
  const caption = element('caption text');
  const value = element('value text');
  const tracks = keyedList(element('tracks'), trackPart, byKey);
  const effects = effectList(effectCell);
  node.append(element('body', element('head', name, caption, value), tracks.node), effects.node);
  return {
    node,
    /**
     * @param {Member} member
     * @param {{ effectRoom: number, isBrief: boolean }} form
     */
    draw(member, { effectRoom, isBrief }) {
      const { heading } = member;
      setAttribute(node, 'data-faded', member.faded);
      setAttribute(node, 'data-status', heading.status || false);
      setText(name, heading.name);
      setText(caption, heading.statusText || heading.caption);
      setText(value, isBrief ? member.briefText : member.valueText);
      tracks.draw(member.gauges);
      effects.draw(member, effectRoom);
    },
  };
}
