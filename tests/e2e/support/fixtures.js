import fs from 'node:fs';
import { fileURLToPath } from 'node:url';

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

export const fixture = (name) => fs.readFileSync(fixturePath(name), 'utf8');

/** A small input that was once misread. */
export const faultPath = (name) => fileURLToPath(new URL(`../faults/${name}`, import.meta.url));
export const fault = (name) => fs.readFileSync(faultPath(name));
