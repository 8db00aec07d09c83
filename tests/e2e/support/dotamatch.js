// A real match of Dota 2 without end, at the rate at which a spectator's game posts it.
import { unpack } from './captures.js';
import { parseLines } from './messages.js';

export const POSTS_PER_SECOND = 10;
const FIRST_DENSE_SECOND = 981;

/** The earlier value, with each of its numbers that far on the way to the later one. */
function between(earlier, later, share) {
  if (Number.isInteger(earlier) && Number.isInteger(later)) return Math.round(earlier + share * (later - earlier));
  if (earlier?.constructor !== Object || later?.constructor !== Object) return earlier;
  return Object.fromEntries(Object.entries(earlier).map(([key, it]) => [key, between(it, later[key], share)]));
}

/** The capture keeps one post in six seconds, so those between them are filled in. */
export function* dotaPosts(box) {
  const kept = parseLines(box.read(unpack(box, 'dota2-spectator'))).filter(
    ({ at, body }) => at >= FIRST_DENSE_SECOND && body.map,
  );
  const texts = [];
  for (const [index, later] of kept.slice(1).entries()) {
    const earlier = kept[index];
    const count = POSTS_PER_SECOND * (later.at - earlier.at);
    for (let n = 0; n < count; n++) texts.push(JSON.stringify(between(earlier.body, later.body, n / count)));
  }
  for (let match = 1; ; match++) {
    for (const text of texts) yield text.replace(/"matchid":"/, `$&${match}`);
  }
}
