// A short fight, shown in Hudscope. Serve this folder from localhost, and open game.html.
// Another Hudscope is chosen with game.html?address=IP:PORT.

const address = new URLSearchParams(location.search).get('address') ?? '127.0.0.1:7483';

const hello = {
  type: 'hello',
  source: 'example',
  name: 'Browser example',
  bars: [{ attribute: 'Health', max: 100, icon: 'heart', color: 'health' }],
  effectUi: [{ tag: 'Poisoned', icon: 'poison', kind: 'debuff' }],
};

const cause = { actor: 'player', by: 'Spider', ability: 'Poison', amount: 60 };
const damage = { type: 'event', source: 'example', kind: 'damage', ...cause };

let health = 100;

/** The whole state, so that any one message brings Hudscope up to date. */
function state() {
  const effects = health > 40 ? [{ tags: ['Poisoned'], remaining: (health - 40) / 20 }] : [];
  return { source: 'example', name: 'Hero', attributes: { Health: health }, effects };
}

/** @type {WebSocket} */
let socket;

function connect() {
  socket = new WebSocket(`ws://${address}/push`);
  socket.onopen = () => socket.send(JSON.stringify([hello, state()]));
  socket.onmessage = (refusal) => console.error('Hudscope:', refusal.data);
  socket.onclose = () => setTimeout(connect, 1000);
}

connect();
const fight = setInterval(() => {
  health -= 1;
  if (health === 40) clearInterval(fight);
  const messages = health === 40 ? [damage, state()] : [state()];
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(messages));
}, 50);
