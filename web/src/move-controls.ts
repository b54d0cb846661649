import { type Chart, place } from "./chart";
import { announce, button } from "./dom";
import type { Command, Move, Option } from "./protocol";

const moveKeys: Record<Move, string[]> = {
  NW: ["q", "7", "home"],
  N: ["w", "8", "arrowup"],
  NE: ["e", "9", "pageup"],
  W: ["a", "4", "arrowleft"],
  E: ["d", "6", "arrowright"],
  SW: ["z", "1", "end"],
  S: ["x", "2", "arrowdown"],
  SE: ["c", "3", "pagedown"],
};
const otherKeys: Record<string, Command> = { u: "undo", y: "redo", r: "restart", h: "hint", s: "stay", 5: "stay" };
const moves = Object.keys(moveKeys) as Move[];

/** The ways to steer: a button on each cell that the ship can reach, and the keys. */
export class MoveControls {
  readonly #buttons = new Map<Move, HTMLButtonElement>();
  #options: Option[] = [];
  #aimed?: Move;

  constructor(
    private readonly chart: Chart,
    private readonly obey: (command: Command) => void,
  ) {
    for (const move of moves) this.#buttons.set(move, this.#button(move));
    chart.controls.append(...this.#buttons.values());
    chart.controls.tabIndex = -1;
  }

  offer(options: Option[]): void {
    this.#options = options;
    this.#aimed = undefined;
    for (const [move, control] of this.#buttons) {
      const option = options.find((o) => o.turn.move === move);
      if (control === document.activeElement) this.chart.controls.focus({ preventScroll: true });
      control.hidden = !option;
      if (!option) continue;
      control.className = option.turn.ship.sinks ? "move fatal" : "move";
      control.setAttribute("aria-label", option.words);
      place(control, option.turn.ship.to);
    }
  }

  /** Shows what a move would bring, without making it. */
  aim(move?: Move): void {
    if (move === this.#aimed) return;
    this.#aimed = move;
    this.chart.preview(this.#options.find((o) => o.turn.move === move)?.turn);
  }

  press(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const move = moves.find((m) => moveKeys[m].includes(key));
    const command = move ?? otherKeys[key];
    if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (move && event.shiftKey) {
      this.#buttons.get(move)?.focus();
      this.aim(move);
    } else {
      this.obey(command);
    }
  }

  #button(move: Move): HTMLButtonElement {
    // A finger cannot hover, so its first tap only aims.
    let onlyAims = false;
    const control = button(
      "",
      () => {
        if (onlyAims) {
          this.aim(move);
          announce("Tap again to sail.");
        } else {
          this.obey(move);
        }
        onlyAims = false;
      },
      { "data-move": move, hidden: "" },
    );
    control.onpointerdown = (event) => {
      onlyAims = event.pointerType === "touch" && this.#aimed !== move;
    };
    control.onpointermove = (event) => event.pointerType !== "touch" && this.aim(move);
    control.onpointerleave = (event) => event.pointerType !== "touch" && this.aim();
    control.onfocus = () => control.matches(":focus-visible") && this.aim(move);
    control.onblur = () => this.#aimed === move && this.aim();
    return control;
  }
}
