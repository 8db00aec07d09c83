const EDGES = [255, 2 ** 31 - 1, 2 ** 32 - 1].flatMap((edge) => [edge, edge + 1]);

const SUBSTITUTES = [
  ...[undefined, null, false, true],
  ...[0, 1, 2, -1, 0.5, -0.5, ...EDGES, -(2 ** 31), -(2 ** 31) - 1, 2 ** 53, 2 ** 54],
  ...[2 ** 62, 2 ** 63, -(2 ** 63), -(2 ** 64), 1e300],
  ...['', 'word', '7', '#', '#abc', '#AaBbCc', '#aabbccdd', '#aabbccd', '#gggggg', '#aabbcc\n'],
  ...['x'.repeat(4096), 'x'.repeat(4097), '😀'.repeat(4096), '😀'.repeat(4097)],
  ...[[], {}, [[]], [{}], [null], [false], [true], [1], ['word'], { key: 1 }, { key: 'word' }],
  ...[{ r: 1, g: 2, b: 3 }, { r: 1, g: 2 }, { ['k'.repeat(4097)]: 1 }],
];

function* places(value, path = []) {
  if (value === null || typeof value !== 'object') return;
  for (const key of Object.keys(value)) {
    yield [...path, key];
    yield* places(value[key], [...path, key]);
  }
  if (!Array.isArray(value)) yield [...path, 'unknownField'];
}

function withValue(message, path, value) {
  const copy = JSON.parse(JSON.stringify(message));
  path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
  return JSON.parse(JSON.stringify(copy));
}

/** The message with each of its fields, at any depth, replaced by each kind of value. */
export function* mutationsOf(message) {
  for (const path of places(message)) {
    for (const value of SUBSTITUTES) {
      const label = `${path.join('.')} = ${JSON.stringify(value)?.slice(0, 40)}`;
      yield { label, message: withValue(message, path, value) };
    }
  }
}

/** Lists nested so that, as a field of a message, the whole is `levels` deep. */
export const nested = (levels) => (levels > 2 ? [nested(levels - 1)] : []);
