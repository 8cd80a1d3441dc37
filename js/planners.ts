import type { Move, Position } from "./positions.js";
import { ahead1, ahead3, blend, endsAreClose, greedy, medium, optimal } from "./strategies.js";

/** What a planner expects to add to its lead. */
interface Gain {
  mean: number;
  variance: number;
}

interface Planner {
  /** Its move, if a rule fixes it. */
  forced(position: Position, lead: number): number | null;
  /** What a finished game is worth to it. */
  payoff(finalLead: number): number;
  /** Its later moves on a long row. */
  playOn(position: Position, left: Gain, right: Gain): Gain;
  /** An end's worth on a long row. */
  rank(finalLead: number, deviation: number): number;
}

// A planner reads its lead, and plays for how the game will end against `medium`.
const SEARCHED_COINS = 12; // it searches every game on a row up to this long

/** Keeps any win or draw that it can force, and otherwise plays for its chances. */
export const MASTER: Planner = {
  forced(position, lead) {
    const forcedLead = lead + position.margin;
    const onlyOneEndDraws = forcedLead === 0 && position.left.margin !== position.right.margin;
    return forcedLead > 0 || onlyOneEndDraws ? optimal(position) : null;
  },
  payoff: (finalLead) => Math.sign(finalLead) + 1,
  playOn: (_, left, right) => (right.mean > left.mean ? right : left),
  rank: (finalLead, deviation) => finalLead / (deviation + 0.5),
};

/** Plays for a close finish, but never passes over an obvious coin. */
export const RIVAL: Planner = {
  forced: obviousMove,
  payoff: (finalLead) => -Math.abs(finalLead),
  playOn(position, left, right) {
    // It counts on even choices between its free moves, which leaves room to steer either way.
    return { mean: blend(obviousMove(position) ?? 0.5, left.mean, right.mean), variance: 0 };
  },
  rank: (finalLead) => -Math.abs(finalLead),
};

/** A clearly larger coin that looking ahead takes too. */
function obviousMove(position: Position): number | null {
  if (position.left.coin === position.right.coin || endsAreClose(position, 1)) return null;
  const larger = greedy(position);
  return [optimal, ahead1, ahead3].every((judge) => judge(position) === larger) ? larger : null;
}

export function plan(planner: Planner, position: Position, lead: number): number {
  const forced = position.length === 1 ? 0 : planner.forced(position, lead);
  if (forced !== null) return forced;
  const worth = position.length > SEARCHED_COINS ? estimate : search;
  const [left, right] = worth(planner, position, lead);
  const tied = Math.abs(left - right) <= 1e-12 * Math.abs(left + right); // allows for rounding
  return tied ? optimal(position) : Number(right > left);
}

/** What each end is worth, by expectimax. */
function search(planner: Planner, position: Position, lead: number): number[] {
  function ownTurn(position: Position | null, lead: number): number {
    if (!position) return planner.payoff(lead);
    const worth = search(planner, position, lead);
    const forced = planner.forced(position, lead);
    return forced === null ? Math.max(worth[0], worth[1]) : worth[forced];
  }
  return [position.left, position.right].map(({ coin, rest }) => {
    if (!rest) return planner.payoff(lead + coin);
    const left = ownTurn(rest.left.rest, lead + coin - rest.left.coin);
    const right = ownTurn(rest.right.rest, lead + coin - rest.right.coin);
    const chance = medium(rest);
    return rest.length === 1 ? left : left * (1 - chance) + right * chance;
  });
}

/** Ranks each end by its expected gain, where a search would be too slow. */
function estimate(planner: Planner, { left, right, largest }: Position, lead: number): number[] {
  const unit = largest || 1; // variances are measured in this
  const nothing = { mean: 0, variance: 0 };
  const known = new Map<Position, Gain>();

  function afterOwnMove({ coin, rest }: Move): Gain {
    const later = rest ? (known.get(rest) ?? onOpponentsTurn(rest)) : nothing;
    return { mean: later.mean + coin, variance: later.variance };
  }
  function afterReply({ coin, rest }: Move): Gain {
    const later = rest
      ? planner.playOn(rest, afterOwnMove(rest.left), afterOwnMove(rest.right))
      : nothing;
    return { mean: later.mean - coin, variance: later.variance };
  }
  function onOpponentsTurn(position: Position): Gain {
    const left = afterReply(position.left);
    const right = afterReply(position.right);
    const chance = medium(position);
    const swing = (right.mean - left.mean) / unit;
    const variance =
      blend(chance, left.variance, right.variance) + chance * (1 - chance) * (swing * swing);
    const gain = { mean: blend(chance, left.mean, right.mean), variance };
    known.set(position, gain);
    return gain;
  }

  const gains = [afterOwnMove(left), afterOwnMove(right)];
  return gains.map(({ mean, variance }) => planner.rank(lead + mean, Math.sqrt(variance) * unit));
}
