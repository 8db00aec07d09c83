import fs from 'node:fs';
import path from 'node:path';
import { HELLO, UPDATE } from './messages.js';

export const health = (actor, value) => ({ actor, meters: [{ res: 'hp', name: 'Health', value }] });

/** Aria, with something for every widget, and Bram. Their clock stands still. */
export const PARTY = [
  HELLO,
  { ...UPDATE, rate: 0 },
  { ...health('bram', 0.7), name: 'Bram', group: 'Party' },
];

/** Writes a profile as an editor would: whole, and then under its name. */
export function writeProfile(box, name, fields) {
  const file = box.path(`config/hudscope/profiles/${name}.json`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  box.write('draft', JSON.stringify({ type: 'profile', format: 1, ...fields }));
  fs.renameSync(box.path('draft'), file);
}
