import fs from 'node:fs';
import { inProject } from './mods.js';

const FENCE = /^ *```(\w*)\n([^]*?)^ *```$/gm;

export const readProjectFile = (name) => fs.readFileSync(inProject(name), 'utf8');

/** The files of a folder and its folders, by their paths in the project. */
export const projectFilesIn = (folder) =>
  fs
    .readdirSync(inProject(folder), { withFileTypes: true })
    .flatMap((it) => (it.isDirectory() ? projectFilesIn : Array.of)(`${folder}/${it.name}`));

export const PAGES = [
  'README.md',
  'tests/e2e/README.md',
  'translations/README.md',
  ...projectFilesIn('docs').filter((name) => name.endsWith('.md')),
];

/** A page without its code blocks. */
export const proseOf = (page) => readProjectFile(page).replace(FENCE, '');

const BLOCKS = PAGES.flatMap((page) => {
  const whole = readProjectFile(page);
  return [...whole.matchAll(FENCE)].map(({ 1: language, 2: text, index }) => {
    const place = `${page}:${whole.slice(0, index).split('\n').length}`;
    return { page, place, language, text };
  });
});

export const blocksIn = (language) => BLOCKS.filter((block) => block.language === language);

/** The one block that holds this text. */
export function blockWith(language, text) {
  const found = blocksIn(language).filter((block) => block.text.includes(text));
  if (found.length !== 1) throw new Error(`${found.length} ${language} blocks hold ${text}`);
  return found[0];
}
