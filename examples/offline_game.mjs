// One request, then a whole game with hints and no server: node offline_game.mjs [URL]
import { createInterface } from "node:readline";

const service = process.argv[2] ?? "http://127.0.0.1:8000";
const request = { coins: [169, 141, 200, 128, 136, 181, 108, 163], strategy: "hard" };
const response = await fetch(`${service}/book`, { method: "POST", body: JSON.stringify(request) });
const book = await response.json();
if (!response.ok) throw new Error(book.detail);

const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const totals = { you: 0, bot: 0 };
let left = 0; // how many coins have gone from the left

for (let gone = 0; gone < book.coins.length; gone++) {
  const entry = (gone * (gone + 1)) / 2 + left;
  const row = book.coins.slice(left, left + book.coins.length - gone);
  const who = gone % 2 ? "bot" : "you";
  const goesRight = who === "bot" ? Math.random() < book.chance_of_right[entry] : await ask(row, entry);
  totals[who] += goesRight ? row.at(-1) : row[0];
  console.log(`${who}: ${goesRight ? `${row.at(-1)} from the right` : `${row[0]} from the left`}`);
  if (!goesRight) left++;
}
console.log(`you ${totals.you}, bot ${totals.bot}`);
process.stdin.destroy();

// The margins leave out the scores so far, so a hint adds the lead.
async function ask(row, entry) {
  const lead = totals.you - totals.bot;
  const [ifLeft, ifRight] = [book.left_margin, book.right_margin].map((ends) => lead + ends[entry]);
  console.log(`${row.join(" ")}  (hint: left ends ${ifLeft}, right ends ${ifRight}) L or R?`);
  const { value, done } = await answers.next();
  if (done) process.exit();
  return /^\s*r/i.test(value);
}
