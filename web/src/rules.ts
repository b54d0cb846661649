import { icon } from "./chart";
import { type Child, html } from "./dom";
import type { Kind } from "./protocol";

const pieces: [Kind, string, string][] = [
  ["ship", "You", "must move one cell each turn, any of eight ways."],
  ["enemy", "Enemies", "then step toward you. Do not get caught."],
  ["rock", "Rocks", "sink them, and block you."],
  ["wreck", "Wrecks", "act as rocks. Enemies that collide sink, and leave one."],
];

function rule(picture: Child, name: string, text: string): HTMLElement {
  return html("li", {}, picture, html("span", {}, html("b", {}, name), ` ${text}`));
}

export function rulesCard(): HTMLElement {
  const key = (name: string) => html("kbd", {}, name);
  return html(
    "div",
    { class: "card" },
    html("h3", {}, "Sink every enemy"),
    html(
      "ul",
      { class: "rules" },
      ...pieces.map(([kind, name, text]) => rule(icon(kind), name, text)),
      rule(icon("cross"), "Red crosses", "mark the moves that get you caught."),
    ),
    html(
      "p",
      {},
      html("b", {}, "Par"),
      " is the fewest moves that can win. ✓\u00a0marks a win, and ★\u00a0a win at par.",
    ),
    html(
      "p",
      { class: "quiet for-keys" },
      "Point at a dot to look ahead. Or sail with the keys around ",
      key("S"),
      ", and hold ",
      key("Shift"),
      " to look first.",
    ),
  );
}
