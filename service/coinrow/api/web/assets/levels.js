// The levels' names and defaults, for both pages. ladder.js has the climb through them.
export const LADDER = ["easy", "medium", "hard", "master"];
export const LEVELS = [...LADDER, "close"];

/** The level of the rows that suit an opponent. */
export const levelFor = (against) => (LADDER.includes(against) ? against : against === "rival" ? "close" : "medium");

export const usualLength = (kind, seat) => (kind === "master" ? 11 : seat === "second" && LEVELS.includes(kind) ? 9 : 8);

export const WHY_MASTER_IS_ODD = "A master row needs an odd length, as taking every other coin wins an even one.";
/** `length` is a field's text, which is empty for the usual length. */
export const isEvenMaster = (kind, length) => kind === "master" && Boolean(length) && length % 2 === 0;
