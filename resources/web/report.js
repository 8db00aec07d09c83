// A report's page: the HUD and the plots at one frame, and the lists that lead to the others.

/** A step longer than this is a gap, or belongs to a long recording. */
const SLOWEST_FRAME_MS = 250;

const slider = /** @type {HTMLInputElement} */ (byId('time'));
const characterChoice = /** @type {HTMLSelectElement} */ (byId('character'));
const hudFrame = sceneFrame(report.hudSize);
/** @type {Part<number>[]} */
let shownPlots = [];
let playing = 0;

/** @param {number} wanted */
function showFrame(wanted) {
  slider.valueAsNumber = wanted;
  const frame = slider.valueAsNumber;
  setText(byId('now'), report.frames[frame].text);
  setAttribute(slider, 'aria-valuetext', report.frames[frame].text);
  for (const part of [hudFrame, ...shownPlots]) part.draw(frame);
}

/** @param {boolean} plays */
function setPlaying(plays) {
  clearTimeout(playing);
  const [now, next] = report.frames.slice(slider.valueAsNumber);
  const step = () => {
    showFrame(slider.valueAsNumber + 1);
    setPlaying(true);
  };
  playing = plays && next ? setTimeout(step, Math.min(1000 * (next.at - now.at), SLOWEST_FRAME_MS)) : 0;
  setText(byId('play'), playing ? report.texts.pause : report.texts.play);
}

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {string} className
 * @param {string} text
 */
function words(tag, className, text) {
  const node = document.createElement(tag);
  node.className = className;
  setText(node, text);
  return node;
}

/** @param {ReportItem} item */
function itemButton({ frame, character, time, title, detail, tone, recap }) {
  const button = words('button', 'item', '');
  button.append(words('span', 'dim', time), words('span', '', title), words('span', 'dim', detail));
  setStyle(button, '--tone', colorOf(tone));
  /** @type {Part<number> | undefined} */
  let opened;
  button.addEventListener('click', () => {
    showFrame(frame);
    if (character >= 0) {
      characterChoice.selectedIndex = character;
      characterChoice.dispatchEvent(new Event('change'));
    }
    if (recap === undefined) return;
    opened?.node.remove();
    opened = opened ? undefined : sceneFrame(report.recapSize);
    opened?.draw(recap);
    if (opened) button.after(opened.node);
    setAttribute(button, 'aria-expanded', `${Boolean(opened)}`);
  });
  return button;
}

/** Above the plots: some times, and a stroke for each entry of the lists. */
function axis() {
  const last = Math.max(1, report.frames.length - 1);
  const strokes = report.sections
    .flatMap(({ items }) => items)
    .map(({ frame, tone }) => shape('path', { class: 'line', d: `M${frame},0V100`, style: `stroke: ${colorOf(tone)}` }));
  const times = [0, 1, 2, 3, 4].map((it) => words('span', 'dim', report.frames[Math.floor((it * last) / 4)]?.text ?? ''));
  const picture = shape('svg', { viewBox: `0 0 ${last} 100`, preserveAspectRatio: 'none' }, ...strokes);
  const node = element('series', element(''), element('', element('times', ...times), picture), element(''));
  setAttribute(node, 'data-lane', true);
  return node;
}

/** @param {{ name: string, plots: Plot[] }[]} characters */
function offerPlots(characters) {
  characterChoice.append(...characters.map(({ name }) => words('option', '', name)));
  const show = () => {
    shownPlots = (characters[characterChoice.selectedIndex]?.plots ?? []).map((it) => plotPart(it, showFrame));
    byId('tracks').replaceChildren(axis(), ...shownPlots.map(({ node }) => node));
    showFrame(slider.valueAsNumber);
  };
  characterChoice.addEventListener('change', show);
  show();
}

applyLook(look);
addIcons(report.icons);
document.title = `${report.title} – Hudscope`;
setText(byId('title'), report.title);
setText(byId('plots-title'), report.texts.plots);
setAttribute(slider, 'max', report.frames.length - 1);
setAttribute(slider, 'aria-label', report.texts.time);
setAttribute(characterChoice, 'aria-label', report.texts.character);
byId('hud').append(hudFrame.node);
for (const { title, items, rest } of report.sections) {
  byId('lists').append(words('h2', '', title), ...items.map(itemButton), words('span', 'dim', rest));
}
slider.addEventListener('input', () => showFrame(slider.valueAsNumber));
byId('play').addEventListener('click', () => setPlaying(!playing));
showFrame(report.firstFrame);
setPlaying(false);
unpack('plots').then(({ characters }) => offerPlots(characters));
