import { execFileSync } from 'node:child_process';
import path from 'node:path';

const folder = process.env.HUDSCOPE_CAPTURES;

export const needsCaptures = { skip: !folder && 'HUDSCOPE_CAPTURES is not set' };

export const DOTA_CAPTURES = ['dota2-ranked', 'dota2-botmatch', 'dota2-spectator'];

/** Unpacks a capture into the sandbox, and returns the file's name. */
export function unpack(box, name, suffix = 'jsonl') {
  const archive = path.join(folder, `${name}.${suffix}.xz`);
  return box.write(`${name}.${suffix}`, execFileSync('xz', ['-dc', archive], { maxBuffer: 2 ** 30 }));
}

/** Each hero's health and mana by seat, read from a raw post in either layout. */
export function heroesInPost({ hero = {} }) {
  const seats = hero.team2 || hero.team3 ? { ...hero.team2, ...hero.team3 } : { player: hero };
  return Object.fromEntries(
    Object.entries(seats)
      .filter(([, it]) => 'max_health' in it)
      .map(([seat, it]) => [seat, [it.health, it.max_health, it.mana, it.max_mana]]),
  );
}

/** The same, from the bars that a view shows. */
export function heroesInView(view) {
  const barOf = (actor, name) => actor.bars.find((bar) => bar.name === name);
  const numbers = (bar) => [bar?.value, bar?.max];
  return Object.fromEntries(
    view.sources
      .flatMap((source) => source.actors)
      .filter((actor) => actor.id !== 'roshan' && barOf(actor, 'Health'))
      .map((it) => [it.id, [...numbers(barOf(it, 'Health')), ...numbers(barOf(it, 'Mana'))]]),
  );
}

/** The running cooldowns of a raw post, but for those of cosmetics and of the stash. */
export function cooldownsInPost({ abilities = {}, items = {} }) {
  const seatsOf = (it) => (it.team2 || it.team3 ? { ...it.team2, ...it.team3 } : { player: it });
  return [abilities, items]
    .flatMap((section) => Object.entries(seatsOf(section)))
    .flatMap(([seat, slots]) =>
      Object.entries(slots)
        .filter(([slot, it]) => it.cooldown > 0 && !/^stash| (plus|seasonal)_/.test(`${slot} ${it.name}`))
        .map(([, { name, cooldown }]) => ({ seat, tag: `Dota.Cooldown.${name}`, cooldown })),
    );
}
