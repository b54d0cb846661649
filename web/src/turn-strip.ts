import { button, enable, html } from "./dom";
import type { Panel } from "./protocol";

/** A button for each turn of a story, between Back and Next. It is one line high, however long the story is. */
export class TurnStrip {
  #turn = 0;
  readonly #turns = html("div", { class: "steps", role: "group", "aria-label": "Turns" });
  readonly #back = button("‹", () => this.chosen(this.#turn - 1), { "aria-label": "Back" });
  readonly #onward = button("Next ›", () => this.chosen(this.#turn + 1), { id: "onward", class: "primary" });
  readonly element = html("div", { class: "strip" }, this.#back, this.#turns, this.#onward);

  constructor(private readonly chosen: (turn: number) => void) {}

  offer(panels: Panel[]): void {
    const labels = panels.map(({ title, scene }, turn) => (scene?.turn ? `${turn}. ${scene.turn.move}` : title));
    this.#turns.replaceChildren(...labels.map((label, turn) => button(label, () => this.chosen(turn))));
  }

  mark(turn: number): void {
    const controls = [...this.#turns.querySelectorAll("button")];
    this.#turn = turn;
    enable(this.#back, turn > 0);
    enable(this.#onward, turn + 1 < controls.length);
    for (const [i, control] of controls.entries()) {
      control.setAttribute("aria-current", String(i === turn));
    }
    this.#turns.scrollLeft = controls[Math.max(turn - 1, 0)]?.offsetLeft ?? 0;
  }
}
