import { type Chart, place } from "./chart";
import { announce, button } from "./dom";
import type { Command, Move, Option } from "./protocol";

// Keys are named by their place, so the eight lie around one key on any layout.
const moveKeys: Record<Move, string[]> = {
  NW: ["KeyQ", "Numpad7", "Digit7"],
  N: ["KeyW", "Numpad8", "Digit8", "ArrowUp"],
  NE: ["KeyE", "Numpad9", "Digit9"],
  W: ["KeyA", "Numpad4", "Digit4", "ArrowLeft"],
  E: ["KeyD", "Numpad6", "Digit6", "ArrowRight"],
  SW: ["KeyZ", "Numpad1", "Digit1"],
  S: ["KeyX", "Numpad2", "Digit2", "ArrowDown"],
  SE: ["KeyC", "Numpad3", "Digit3"],
};
const otherKeys: Record<string, Command> = {
  KeyU: "undo",
  KeyY: "redo",
  KeyR: "restart",
  KeyH: "hint",
  KeyS: "stay",
  Numpad5: "stay",
  Digit5: "stay",
};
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

  /** Shows what a move would bring, and gives it the focus, so that Enter makes it. */
  suggest(move?: Move): void {
    if (move) this.#buttons.get(move)?.focus({ preventScroll: true });
    this.#aim(move);
  }

  /** Shows what a move would bring, without making it. No other move keeps the focus, or Enter would make that one. */
  #aim(move?: Move): void {
    if (move === this.#aimed) return;
    this.#aimed = move;
    this.chart.preview(this.#options.find((o) => o.turn.move === move)?.turn);
    if (!document.activeElement?.matches(".move")) return;
    const drawn = move && this.#buttons.get(move);
    (drawn ?? this.chart.controls).focus({ preventScroll: true });
  }

  /** Away from the board, the arrows are left to scroll the page. */
  press(event: KeyboardEvent, atBoard: boolean): void {
    const { code, repeat, target } = event;
    // A held key would press a button again and again, or the next one to take the focus.
    if (repeat && target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key)) event.preventDefault();
    if (code.startsWith("Arrow") && !(atBoard && this.#options.length > 0)) return;
    const move = moves.find((m) => moveKeys[m].includes(code));
    const command = move ?? otherKeys[code];
    if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (repeat) return;
    // A blocked move has nothing to look at, so the game says why, as it does without Shift.
    const onlyLooks = event.shiftKey && this.#options.some((o) => o.turn.move === move);
    this.suggest(onlyLooks ? move : undefined);
    if (!onlyLooks) this.obey(command);
  }

  #button(move: Move): HTMLButtonElement {
    // A finger cannot hover, so its first tap only aims.
    let onlyAims = false;
    const control = button(
      "",
      () => {
        if (onlyAims) {
          this.#aim(move);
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
    control.onpointermove = (event) => event.pointerType !== "touch" && this.#aim(move);
    control.onpointerleave = (event) => event.pointerType !== "touch" && this.#aim();
    control.onfocus = () => control.matches(":focus-visible") && this.#aim(move);
    control.onblur = () => this.#aimed === move && this.#aim();
    return control;
  }
}
