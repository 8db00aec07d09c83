import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { inProject } from './mods.js';

// Games tend to be built with many warnings, and with neither exceptions nor RTTI.
const FLAGS = `-std=c++17 -pthread -fno-exceptions -fno-rtti
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror`.split(/\s+/);

/** Builds one of the project's files into a program that lasts as long as this process. */
export function compile(source, ...flags) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hudscope-e2e-'));
  process.on('exit', () => fs.rmSync(folder, { recursive: true }));
  const program = path.join(folder, 'game');
  execFileSync('g++', [...FLAGS, ...flags, inProject(source), '-o', program]);
  return program;
}
