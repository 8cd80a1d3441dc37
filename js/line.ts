import { everyOther, sum, type End, type Row } from "./rules.js";

/** Coins that act as one. */
interface Run {
  value: number;
  size: number;
}

/**
 * One perfect game, by Tomasz Idziaszek's linear method. Where there are several, a hint's fields
 * depend on which, so this takes the same steps as Python's linear.py.
 */
export function perfectLine(row: Row): End[] {
  if (row.length < 2) return row.map(() => "left");
  const coins = row.map((value) => ({ value, size: 1 }));
  const first = coins[0];
  const last = coins[coins.length - 1];
  const middle = fuse(coins.slice(1, -1));
  const afterLeft = fuse([...middle, last]);
  const afterRight = fuse([first, ...middle]);
  if (first.value - valleyMargin(afterLeft) >= last.value - valleyMargin(afterRight)) {
    return ["left", ...valleyLine(afterLeft)];
  }
  return ["right", ...valleyLine(afterRight)];
}

/** A peak and its two neighbours act as one coin. Fusing them all leaves a valley. */
function fuse(runs: Run[]): Run[] {
  const valley: Run[] = [];
  for (let run of runs) {
    while (valley.length > 1) {
      const [before, peak] = valley.slice(-2);
      if (peak.value < before.value || peak.value < run.value) break;
      valley.length -= 2;
      run = { value: before.value - peak.value + run.value, size: before.size + peak.size + run.size };
    }
    valley.push(run);
  }
  return valley;
}

/** In a valley the larger end is always best, so the coins go in falling order. */
function valleyMargin(valley: Run[]): number {
  const taken = valley.map((run) => run.value).sort((a, b) => b - a);
  return sum(everyOther(taken)) - sum(everyOther(taken.slice(1)));
}

function valleyLine(valley: Run[]): End[] {
  const line: End[] = [];
  let left = 0;
  let right = valley.length - 1;
  while (left <= right) {
    const end = valley[left].value >= valley[right].value ? "left" : "right";
    const { size } = valley[end === "left" ? left++ : right--];
    line.push(...Array<End>(size).fill(end));
  }
  return line;
}
