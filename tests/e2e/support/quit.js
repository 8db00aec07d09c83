import assert from 'node:assert/strict';

/** Ends a Hudscope, which must exit well and have warned of nothing but what is expected. */
export async function quit(link, expected = /^$/) {
  const { status, stderr } = await link.child.stop();
  assert.equal(status, 0);
  assert.match(stderr, expected);
}
