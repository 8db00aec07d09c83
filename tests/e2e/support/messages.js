export const MIB = 1024 * 1024;

export const encode = (body) =>
  typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body);

export const jsonLines = (messages) => messages.map((message) => `${encode(message)}\n`).join('');

export const parseLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A view's sources without their age, the one thing that moves while every clock is paused. */
export const timeless = (view) => view.sources.map((source) => ({ ...source, age: undefined }));

/** The contract's own examples. */
export const HELLO = {
  type: 'hello',
  protocol: 1,
  source: 'game',
  name: 'My Game',
  effectUi: [
    {
      tag: 'Status.Burning',
      name: 'Burning',
      description: 'Loses health over time.',
      icon: 'flame',
      kind: 'debuff',
      priority: 10,
      showStacks: true,
      showRemaining: true,
    },
  ],
  bars: [
    {
      id: 'mana',
      attribute: 'Mana',
      max: 'MaxMana',
      name: 'Mana',
      icon: 'drop',
      color: 'accent',
      priority: 5,
      hideWithoutAttribute: true,
    },
  ],
};

export const UPDATE = {
  t: 120.5,
  actor: 'aria',
  name: 'Aria',
  group: 'Party',
  meters: [
    {
      id: 'm1',
      res: 'gfx/hud/meter/hp',
      name: 'Health',
      segments: [
        { value: 0.9, color: '#7a1f1f' },
        { value: 0.6, color: { r: 220, g: 40, b: 40, a: 255 } },
      ],
    },
  ],
  attributes: { Mana: 35, MaxMana: 80 },
  effects: [{ id: 'e7', tags: ['Status.Burning'], start: 118, duration: 45, stacks: 2 }],
  pet: { name: 'Moss', percent: 0.85, maxHealth: 200, conditions: ['regen'] },
};

export const MATCH = {
  type: 'match',
  phase: 'live',
  clock: 1370,
  clockRate: 1,
  attributes: { Map: 'Dust II', Round: 11 },
  teams: [{ id: 'radiant', name: 'Radiant', score: 38, color: '#66bb6a', attributes: { NetWorth: 61200 } }],
  timers: [{ id: 'roshan', name: 'Roshan', icon: 'skull', remaining: 312, duration: 480 }],
};

export const SLOT = {
  id: 'ability5',
  kind: 'ability',
  name: 'Laguna Blade',
  icon: 'dota2:ability:lina_laguna_blade',
  level: 2,
  ultimate: true,
  remaining: 19,
  duration: 70,
};

export const EVENT = { type: 'event', kind: 'damage', actor: 'ilse', by: 'spider', ability: 'Bite', amount: 6 };

/** A game that stands still, with inferred times and a pulse, which a copy could easily lose. */
export const PAUSED_GAME = [
  HELLO,
  { ...UPDATE, rate: 0 },
  { actor: 'bram', name: 'Brám 불', effects: [{ tags: ['Status.Burning.Deep'], remaining: 20 }] },
  { t: 123, actor: 'aria', pet: { percent: 0.5 } },
  { type: 'roster', actors: ['bram', 'aria'], focus: 'aria' },
];
