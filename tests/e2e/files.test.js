import assert from 'node:assert/strict';
import test from 'node:test';
import { gzipSync } from 'node:zlib';
import { MIB, PAUSED_GAME, jsonLines } from './support/messages.js';
import { Sandbox } from './support/sandbox.js';

const CLEAN = jsonLines(PAUSED_GAME);
const CRLF = CLEAN.replaceAll('\n', '\r\n');
const utf16 = (text) => Buffer.from(text, 'utf16le');

const FORMS = {
  'a BOM': `\uFEFF${CLEAN}`,
  CRLF,
  'UTF-16 from PowerShell': utf16(`\uFEFF${CRLF}`),
  'big-endian UTF-16': utf16(`\uFEFF${CLEAN}`).swap16(),
  'UTF-16 with no BOM': utf16(CLEAN),
  'blank lines': `\n \t\n${CLEAN.replaceAll('\n', '\n\n')}`,
  'no final newline': CLEAN.trimEnd(),
  'pretty-printed messages': PAUSED_GAME.map((it) => JSON.stringify(it, null, 2)).join('\n'),
  'one array': JSON.stringify(PAUSED_GAME),
  'one pretty-printed array': JSON.stringify(PAUSED_GAME, null, '\t'),
  'arrays as lines': jsonLines([PAUSED_GAME.slice(0, 2), PAUSED_GAME.slice(2)]),
  gzip: gzipSync(CLEAN),
  'gzip in two members': Buffer.concat([gzipSync(CLEAN.slice(0, 99)), gzipSync(CLEAN.slice(99))]),
  'gzip of UTF-16': gzipSync(utf16(`\uFEFF${CRLF}`)),
};

for (const [name, content] of Object.entries(FORMS)) {
  test(`a file with ${name} gives the same view as the clean one`, async (t) => {
    const box = new Sandbox(t);
    const clean = await box.dump(box.write('clean.jsonl', CLEAN));
    assert.equal(clean.sources[0].actors[0].name, 'Brám 불');
    assert.deepEqual(await box.dump(box.write('any name.txt', content)), clean);
    assert.deepEqual(JSON.parse(await box.output(['dump', '-'], { input: content })), clean);
  });
}

test('a damaged line is skipped with its number, wherever it is', async (t) => {
  const box = new Sandbox(t);
  const clean = await box.dump(box.write('clean.jsonl', CLEAN));
  const damages = [
    '{"name":"Ar',
    '{"meters":[',
    '{"name":',
    '[{"t":',
    'Loading level 3...',
    '[INFO] up',
    '[12:00 main] up',
    '\0\0\0',
  ];
  for (const damage of [...damages, '{"t":"soon"}', `{"name":"${'x'.repeat(4 * MIB)}"}`]) {
    for (const index of [0, 2, PAUSED_GAME.length]) {
      const lines = [...PAUSED_GAME.slice(0, index), damage, ...PAUSED_GAME.slice(index)];
      const { status, stdout, stderr } = await box.run(['dump', box.write('bad.jsonl', lines)]);
      const label = `${damage.slice(0, 20)} on line ${index + 1}: ${stderr}`;
      assert.equal(status, 0, label);
      assert.match(stderr, new RegExp(`^bad\\.jsonl:${index + 1}: .+\\n$`), label);
      assert.deepEqual(JSON.parse(stdout), clean, label);
    }
  }
});

test('gzip that is cut short gives what is there, with a warning', async (t) => {
  const box = new Sandbox(t);
  const { status, stdout, stderr } = await box.run([
    'dump',
    box.write('a.gz', gzipSync(CLEAN).subarray(0, -20)),
  ]);
  assert.equal(status, 0);
  assert.match(stderr, /cut short/);
  assert.equal(JSON.parse(stdout).sources[0].name, 'My Game');
});

test('a file that cannot be used is refused with the reason', async (t) => {
  const box = new Sandbox(t);
  for (const [file, reason] of [
    ['missing.jsonl', /cannot open/],
    ['home', /folder/],
    [box.write('blank.jsonl', '\n'), /empty/],
    [box.write('picture', Buffer.from('89504e470d0a1a0a0000', 'hex')), /PNG/],
    [box.write('packed', Buffer.from('fd377a585a00', 'hex')), /xz/],
    [box.write('table', 'time,hp\n1,100\n'), /not a recording/],
    [box.write('package', '{"name":"app","version":"1.0.0"}'), /not a recording/],
    [box.write('refused', [{ t: 'soon' }]), /no usable line/],
    [box.write('newer', [{ type: 'recording', format: 2 }, ...PAUSED_GAME]), /format 2/],
  ]) {
    const { status, stdout, stderr } = await box.run(['dump', file]);
    assert.deepEqual({ file, status, stdout }, { file, status: 2, stdout: '' });
    assert.ok(stderr.startsWith(`${file}:`), stderr);
    assert.match(stderr, reason);
  }
});
