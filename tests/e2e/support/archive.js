// A game's archive, made from the tests' own pictures.

import fs from 'node:fs';
import path from 'node:path';

/** @typedef {Record<string, Buffer | string>} Files */

const u32 = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
const u16 = (...numbers) => Buffer.from(Uint16Array.from(numbers).buffer);

/** @param {Buffer} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

/** @param {Buffer} data */
const resource = (data) =>
  Buffer.concat([u32(28 + data.length), u16(12, 1), u32(8, 1), Buffer.from('DATA'), u32(8, data.length), data]);

/**
 * A `.vtex_c`.
 * @param {[number, number]} size
 * @param {(x: number, y: number) => number[]} colorAt Red, green and blue.
 */
export function texture([width, height], colorAt, format = 4) {
  const pixels = Buffer.alloc(4 * width * height, 255);
  for (let i = 0; i < width * height; i++) pixels.set(colorAt(i % width, Math.floor(i / width)), 4 * i);
  const data = [u16(1), Buffer.alloc(18), u16(width, height, 1), Buffer.from([format, 1]), u32(0, 8, 0)];
  return Buffer.concat([resource(Buffer.concat(data)), pixels]);
}

/**
 * A `.vsvg_c`.
 * @param {string} svg
 */
export const vectorGraphic = (svg) => resource(Buffer.concat([Buffer.alloc(6), Buffer.from(svg)]));

/**
 * Writes `pak01_dir.vpk` and `pak01_000.vpk`, each whole and then under its name.
 * @param {string} folder
 * @param {Files} files By path.
 * @param {number} unwanted How many more files it lists, as a game lists its models.
 */
export function writeArchive(folder, files, unwanted = 0) {
  const text = (it) => Buffer.from(`${it}\0`);
  const entry = (crc, at, length) => Buffer.concat([u32(crc), u16(0, 0), u32(at, length), u16(0xffff)]);
  const tree = [];
  const empty = entry(0, 0, 0);
  for (let i = 0; i < unwanted; i += 100) {
    tree.push(text('vmdl_c'), text(`models/heroes/number_${i}`));
    for (let j = 0; j < 100; j++) tree.push(text(`a_model_with_a_long_name_${j}`), empty);
    tree.push(u16(0));
  }
  const contents = Object.values(files).map((it) => Buffer.from(it));
  let at = 0;
  Object.keys(files).forEach((file, i) => {
    const { dir, name, ext } = path.posix.parse(file);
    tree.push(...[ext.slice(1), dir, name].map(text), entry(crc32(contents[i]), at, contents[i].length), u16(0));
    at += contents[i].length;
  });
  const list = Buffer.concat([...tree, text('')]);
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, parts] of [
    ['pak01_000.vpk', contents],
    ['pak01_dir.vpk', [u32(0x55aa1234, 2, list.length, 0, 0, 0, 0), list]],
  ]) {
    fs.writeFileSync(path.join(folder, 'draft'), Buffer.concat(parts));
    fs.renameSync(path.join(folder, 'draft'), path.join(folder, name));
  }
}

/**
 * Writes a game's archive in the sandbox, as Steam does when it installs or updates the game.
 * @param {import('./sandbox.js').Sandbox} box
 * @param {'dota2' | 'cs2'} game
 * @param {Files} files
 */
export function install(box, game, files, unwanted = 0) {
  const folder = box.path(`${game}/game/${game === 'cs2' ? 'csgo' : 'dota'}`);
  writeArchive(folder, files, unwanted);
  return folder;
}

/** The same, and then `hudscope setup`. */
export async function setUp(box, game, files, unwanted = 0) {
  const folder = install(box, game, files, unwanted);
  await box.output(['setup', game, '--dir', box.path(game)]);
  return folder;
}
