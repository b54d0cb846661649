// A reload and a friend's link have the same address, so the tab remembers which games were played in it.

import type { Code } from "./protocol";
import { keep, recall } from "./storage";

const key = "own-games";
const maxKept = 500;

const stored = recall("sessionStorage", key);
const games = new Set(Array.isArray(stored) ? stored.map(String) : []);

export function isOwn(board: Code, moves: string): boolean {
  return !moves || games.has(`${board} ${moves}`);
}

export function noteOwn(board: Code, moves: string): void {
  games.add(`${board} ${moves}`);
  keep("sessionStorage", key, [...games].slice(-maxKept));
}
