// Times one kind of work on each of its inputs, for the benchmarks: node javascript.mjs WORK INPUTS_AS_JSON
import { Game, deal } from "../service/coinrow/api/web/assets/coinrow.js";

const WORK = {
  reply: (saved) => new Game(saved).moves[1], // the bot replies at once
  deal({ kind, ...options }) {
    try {
      return deal(kind, options).coins;
    } catch {
      return null; // no row can be won, which Python must find too
    }
  },
  coach(saved) {
    const game = new Game(saved);
    return [game.hint(), ...game.lessons()].map(({ text }) => text);
  },
};

const work = WORK[process.argv[2]];
const timed = JSON.parse(process.argv[3]).map((input) => {
  const start = performance.now();
  const answer = work(input);
  return { answer, seconds: (performance.now() - start) / 1000 };
});
console.log(JSON.stringify(timed));
