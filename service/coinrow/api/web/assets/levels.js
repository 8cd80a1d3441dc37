// The levels' names and defaults, for both pages. ladder.js has the climb through them.
export const LADDER = ["easy", "medium", "hard", "master"];
export const LEVELS = [...LADDER, "close"];

/** The level of the rows that suit an opponent. */
export const levelFor = (against) => (LADDER.includes(against) ? against : against === "rival" ? "close" : "medium");

export const usualLength = (kind, seat) => (kind === "master" ? 11 : seat === "second" && LEVELS.includes(kind) ? 9 : 8);
