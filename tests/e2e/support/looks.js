import fs from 'node:fs';
import path from 'node:path';

export const profileFile = (name) => `config/hudscope/profiles/${name}.json`;
export const themeFile = (name) => `config/hudscope/themes/${name}.json`;

export const profileText = (fields) =>
  JSON.stringify({ type: 'profile', format: 1, ...fields }, null, 2);
export const themeText = (fields) =>
  JSON.stringify({ type: 'theme', format: 1, ...fields }, null, 2);

/** Writes in place, making the folder if need be. */
export function put(box, file, content) {
  fs.mkdirSync(path.dirname(box.path(file)), { recursive: true });
  return box.write(file, content);
}

export const putProfile = (box, fields, name = 'Default') =>
  put(box, profileFile(name), profileText(fields));

export const putTheme = (box, fields, name) => put(box, themeFile(name), themeText(fields));
