// A reload and a friend's link have the same address, so the browser remembers which games were played in it.

import type { Code } from "./protocol";
import { keep, recall } from "./storage";

const key = "own-games";
const maxKept = 500;

/** These last until the page closes, even where storage is refused. */
const playedHere = new Set<string>();

function stored(): string[] {
  const games = recall("localStorage", key);
  return Array.isArray(games) ? games.map(String) : [];
}

export function isOwn(board: Code, moves: string): boolean {
  const game = `${board} ${moves}`;
  return !moves || playedHere.has(game) || stored().includes(game);
}

export function noteOwn(board: Code, moves: string): void {
  const game = `${board} ${moves}`;
  playedHere.add(game);
  const others = stored().filter((other) => other !== game);
  keep("localStorage", key, [...others, game].slice(-maxKept));
}
