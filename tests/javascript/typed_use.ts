// What a TypeScript user writes. `make lint-js` checks it, and each expected error must occur.
import { Game, chanceOfRight, deal, hint, solve, type End, type Strategy } from "coinrow";

export function play(against: Strategy): number {
  let game = new Game({ coins: [5, 100, 1, 3], against, seat: "second", seed: null });
  while (!game.over) {
    const best: End = solve(game.row).best[0];
    game = game.take(best);
  }
  const saved: Game = new Game(JSON.parse(JSON.stringify(game))).undo();
  const { you, opponent } = saved.scores;
  return chanceOfRight(saved.row, against, { mover: you, opponent });
}

const game = new Game({ coins: [1, 2] as const, against: "person", moves: ["L"] });
new Game({ ...game, against: "hard" });
solve(game.coins);
new Game({ against: "", seat: "", moves: "", seed: "", money: "" });
new Game({ against: "hard", seed: "2026-12-29", money: { copper: 1 } }).lessons()[0].hint.sureOf;
hint(deal("easy", { seat: "second" }).coins, { money: "£" }).everyOther;
hint([3, 9, 1]).fusions.map(({ first, last, worth }) => (last - first) * worth);

class Tavern extends Game {
  greet() {}
}
new Tavern().take("left").undo().greet();

// @ts-expect-error: there is no such strategy here
new Game({ coins: [1, 2], against: "level3" });
// @ts-expect-error: a person has no odds
chanceOfRight([1, 2], "person");
// @ts-expect-error: a game's scores are not from the mover's side
chanceOfRight([1, 2], "rival", game.scores);
// @ts-expect-error: it takes back one move
game.undo(2);
// @ts-expect-error: only the levels are dealt here
deal("fair");
// @ts-expect-error: only an end can be taken
game.take("middle");
// @ts-expect-error: a game is immutable
game.moves.push("left");
// @ts-expect-error: an empty row has no options
solve([]).options.left;
