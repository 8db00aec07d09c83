// Everyone else on the monitor, in the columns that make them largest. Tapping one follows it.
/* exported partyGrid */

const SMALLEST_MEMBER = { width: 88, height: 22, font: 11 };

/**
 * The ways to draw a member, each with the room it needs in ems. party.css has a block for each.
 * `tall` has its effects beneath the bars, `wide` beside them, and in `low` the text lies over them.
 */
const MEMBER_FORMS = {
  tall: { width: 13, height: 6.6 },
  wide: { width: 21, height: 3.3 },
  plain: { width: 13, height: 3 },
  brief: { width: 10.5, height: 2.8 },
  low: { width: 8.5, height: 1.7 },
};
const MEMBER_EMBLEM_EMS = 2.15;

/**
 * @param {{ width: number, height: number }} room
 * @param {number} count
 * @param {boolean} hasEffects
 */
function arrangeParty(room, count, hasEffects) {
  const mostColumns = Math.max(1, Math.min(count, Math.floor(room.width / SMALLEST_MEMBER.width)));

  /** @param {(keyof typeof MEMBER_FORMS)[]} forms */
  function largest(...forms) {
    const choices = forms.flatMap((form) =>
      Array.from({ length: mostColumns }, (_, index) => {
        const columns = index + 1;
        const [width, height] = [room.width / columns, room.height / Math.ceil(count / columns)];
        const needs = MEMBER_FORMS[form];
        return {
          form,
          columns,
          width,
          height,
          font: Math.min(width / needs.width, height / needs.height),
        };
      }),
    );
    // Rows that are too low would scroll, so then the most columns are best.
    const fitting = choices.filter((it) => it.height >= SMALLEST_MEMBER.height);
    if (fitting.length === 0) return choices[choices.length - 1];
    return fitting.reduce((best, it) => (it.font > best.font ? it : best));
  }

  const richest = [hasEffects ? largest('wide', 'tall') : largest('plain'), largest('brief')];
  const { form, columns, width, font } =
    richest.find((it) => it.font >= SMALLEST_MEMBER.font + 2) ?? largest('low');
  const effectEms = { tall: width / font - 1.4, wide: 0.4 * (width / font - 1.4) };
  return {
    form,
    columns,
    font: Math.max(SMALLEST_MEMBER.font, font),
    isBrief: form === 'brief' || form === 'low',
    effectRoom:
      form === 'tall' || form === 'wide' ? Math.floor(effectEms[form] / MEMBER_EMBLEM_EMS) : 0,
  };
}

/**
 * @param {HTMLElement} grid
 * @param {(key: string) => void} follow
 */
function partyGrid(grid, follow) {
  let hasHadEffects = false;
  let arrangedFor = '';
  let layout = { effectRoom: 0, isBrief: false };

  /**
   * @param {Member} first
   * @returns {Part<Member>}
   */
  function memberButton(first) {
    const button = document.createElement('button');
    button.className = 'member';
    button.addEventListener('click', () => follow(first.key));
    const row = memberRow(button);
    return {
      node: button,
      draw(member) {
        const { name, statusText } = member.heading;
        const words = [name, member.valueText, statusText, ...member.effects.map((it) => it.name)];
        setAttribute(button, 'aria-label', words.filter(Boolean).join(', '));
        setAttribute(button, 'title', look.texts.follow);
        row.draw(member, layout);
      },
    };
  }
  const list = keyedList(grid, memberButton, byKey);

  /**
   * @param {Member[]} members
   * @param {string} room Changes whenever the grid's size does.
   */
  return (members, room) => {
    hasHadEffects ||= members.some((member) => member.effects.length > 0);
    const needs = [room, members.length, hasHadEffects].join();
    if (arrangedFor !== needs && members.length > 0) {
      const size = { width: grid.offsetWidth, height: grid.offsetHeight };
      const arranged = arrangeParty(size, members.length, hasHadEffects);
      setAttribute(grid, 'data-form', arranged.form);
      setStyle(grid, '--columns', arranged.columns);
      setStyle(grid, 'font-size', `${arranged.font.toFixed(1)}px`);
      layout = arranged;
    }
    arrangedFor = needs;
    list.draw(members);
  };
}
