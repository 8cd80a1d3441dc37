// Times one opponent's move, for javascript.py: node javascript.mjs STRATEGY GAMES_AS_JSON
import { Game } from "../service/coinrow/api/web/assets/coinrow.js";

const ROUNDS = 5;
const [against, games] = [process.argv[2], JSON.parse(process.argv[3])];

function play({ coins, seed }) {
  const start = performance.now();
  const game = new Game({ coins, moves: ["left"], against, seed }); // the bot replies at once
  return { end: game.moves[1], seconds: (performance.now() - start) / 1000 };
}

function meanSeconds() {
  const total = games.reduce((sum, game) => sum + play(game).seconds, 0);
  return total / games.length;
}

const first = games.map(play); // before the engine has optimised anything
const slowest = Math.max(...first.map(({ seconds }) => seconds));
const usual = Math.min(...Array.from({ length: ROUNDS }, meanSeconds));
console.log(JSON.stringify({ ends: first.map(({ end }) => end), slowest, usual }));
