import assert from 'node:assert/strict';

function cutTo(shape, value) {
  if (Array.isArray(value)) return value.map((item, index) => cutTo(shape?.[index], item));
  if (!shape || !value || typeof shape !== 'object' || typeof value !== 'object') return value;
  return Object.fromEntries(Object.keys(shape).map((key) => [key, cutTo(shape[key], value[key])]));
}

/** Deep equality that allows further fields, as the contract does. Lists must match in length. */
export function assertHas(actual, expected, message) {
  assert.deepEqual(cutTo(expected, actual), expected, message);
}
