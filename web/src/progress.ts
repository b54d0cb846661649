import type { Code } from "./protocol";
import { keep, recall } from "./storage";

// Version 1 is {"version": 1, "best": {code: moves}}. A later version takes
// another key and migrates this one, so that an old copy of the page cannot spoil it.
const key = "progress.v1";

const best = new Map<Code, number>();

function note(board: Code, moves: number): void {
  best.set(board, Math.min(moves, best.get(board) ?? moves));
}

/** Takes in what is stored, which another tab may have added to. */
function merge(): void {
  const stored = recall("localStorage", key);
  if (!(stored instanceof Object && "best" in stored && stored.best instanceof Object)) return;
  for (const [board, moves] of Object.entries(stored.best)) {
    if (typeof moves === "number") note(board, moves);
  }
}
merge();

/** The fewest moves in which the board has been won, if it has. */
export function bestOn(board: Code): number | undefined {
  return best.get(board);
}

export function recordWin(board: Code, moves: number): void {
  merge();
  note(board, moves);
  keep("localStorage", key, { version: 1, best: Object.fromEntries(best) });
}
