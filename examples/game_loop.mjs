// The game of local_game.py, passing each reply's `next` back: node game_loop.mjs [URL]
const service = globalThis.process?.argv[2] ?? globalThis.COINROW_URL ?? "http://127.0.0.1:8000";

async function call(route, body) {
  const headers = { "Content-Type": "application/json" };
  const options = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`${service}/${route}`, options);
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.detail);
  return reply;
}

const strategies = { player: "greedy", bot: "master" };
const totals = { player: 0, bot: 0 };
let position = { coins: (await call("deal?kind=fair&seed=1")).coins };

for (let who = "player"; position.coins.length; who = who === "bot" ? "player" : "bot") {
  const reply = await call("move", { ...position, strategy: strategies[who] });
  totals[who] += reply.coin;
  console.log(`${who} takes ${reply.coin} from the ${reply.end}`);
  position = reply.next;
}
console.log(`player ${totals.player}, bot ${totals.bot}`);
