// Colours, texts and icons, as Hudscope last sent them.
/* exported look, applyLook, moves, colorOf, addIcons, iconPart */

/** @type {Look} */
let look = JSON.parse(byId('look').textContent ?? '');

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
reducedMotion.addEventListener('change', () => applyLook(look));

function moves() {
  return look.animates && !reducedMotion.matches;
}

/** @param {Look} next */
function applyLook(next) {
  look = next;
  const root = document.documentElement;
  setAttribute(root, 'lang', look.lang);
  setAttribute(root, 'data-moves', moves());
  for (const [role, color] of Object.entries(look.colors)) setStyle(root, `--${role}`, color);
}

/** @param {Paint} paint */
function colorOf(paint) {
  return paint.startsWith('#') ? paint : `var(--${paint})`;
}

/** @type {Map<string, HTMLStyleElement>} */
const iconStyles = new Map();

/**
 * Each icon is a style rule, so that its picture is held once however often it is shown.
 * @param {NonNullable<Assets['icons']>} icons
 */
function addIcons(icons) {
  for (const [name, { url, tinted }] of Object.entries(icons)) {
    const style =
      iconStyles.get(name) ?? document.head.appendChild(document.createElement('style'));
    iconStyles.set(name, style);
    const picture = `url("${CSS.escape(url)}") center / contain no-repeat`;
    const rule = tinted
      ? `background: currentColor; -webkit-mask: ${picture}; mask: ${picture}`
      : `background: ${picture}`;
    setText(style, `[data-icon="${CSS.escape(name)}"]::before { ${rule} }`);
  }
}

function iconPart() {
  const node = element('icon');
  /** @param {string} name */
  const draw = (name) => setAttribute(node, 'data-icon', name || false);
  return { node, draw };
}
