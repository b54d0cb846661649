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

/** How a win is shown: a sign, and words to follow the board's name. */
export function markOn({ board, par }: { board: Code; par: number }): { sign: string; words: string } {
  const moves = best.get(board);
  if (moves === undefined) return { sign: "", words: "" };
  return moves === par ? { sign: "★", words: ", won at par" } : { sign: "✓", words: ", won" };
}

/** Returns whether the win will outlast the page. */
export function recordWin(board: Code, moves: number): boolean {
  merge();
  note(board, moves);
  return keep("localStorage", key, { version: 1, best: Object.fromEntries(best) });
}

/** Calls back when another tab may have won a board. */
export function watchProgress(changed: () => void): void {
  addEventListener("storage", () => {
    merge();
    changed();
  });
}
