// What the module offers. Python is the reference, and tests/javascript holds each answer to it.
export { Game } from "./game.js";
export type { GameOptions, SavedGame, Turn } from "./game.js";
export { deal } from "./deal.js";
export type { Deal, DealOptions } from "./deal.js";
export { hint } from "./hint.js";
export type { Hint, HintOptions } from "./hint.js";
export type { Level } from "./levels.js";
export type { Fusion } from "./line.js";
export type { Money } from "./money.js";
export { chanceOfRight } from "./opponents.js";
export type { Strategy } from "./opponents.js";
export type { Lesson, Review, ReviewedMove } from "./review.js";
export type { End, Player, Scores, Seat, ShortEnd } from "./rules.js";
export { solve } from "./solve.js";
export type { Solution } from "./solve.js";
