import fs from 'node:fs';
import { fileURLToPath } from 'node:url';

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

export const fixture = (name) => fs.readFileSync(fixturePath(name), 'utf8');
