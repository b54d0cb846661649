import { type Chart, cellName, icon, place, sameCell } from "./chart";
import { cols, rows } from "./constants";
import { button, html } from "./dom";
import type { Brush, Cell, Scene } from "./protocol";

const brushes: [Brush, string][] = [
  ["ship", "Ship"],
  ["enemy", "Enemy"],
  ["rock", "Rock"],
  ["sea", "Sea"],
];
const arrowKeys: Record<string, Cell> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

/** The brushes, and a button on every cell of a chart. The cells are one stop for Tab, and the arrows move among them. */
export class Painter {
  readonly element = html("fieldset", { class: "brushes" }, html("legend", { class: "unseen" }, "Paint with"));
  readonly #cells: { at: Cell; control: HTMLButtonElement }[] = [];
  #brush: Brush = "rock";

  constructor(chart: Chart, paint: (at: Cell, brush: Brush) => void) {
    for (const [brush, name] of brushes) {
      const radio = html("input", { type: "radio", name: "brush", value: brush, class: "unseen", autocomplete: "off" });
      radio.checked = brush === this.#brush;
      radio.onchange = () => {
        this.#brush = brush;
      };
      this.element.append(html("label", { class: "button" }, radio, icon(brush), name));
    }
    for (let i = 0; i < rows * cols; i++) {
      const at = { row: Math.floor(i / cols), col: i % cols };
      const control = button("", () => paint(at, this.#brush), {
        class: "cell",
        tabindex: i ? -1 : 0,
        "data-cell": cellName(at),
      });
      control.onfocus = () => {
        for (const other of this.#cells) other.control.tabIndex = other.control === control ? 0 : -1;
      };
      control.onkeydown = (event) => {
        const step = arrowKeys[event.key];
        if (!step) return;
        event.preventDefault();
        this.#cells.find((c) => sameCell(c.at, { row: at.row + step.row, col: at.col + step.col }))?.control.focus();
      };
      place(control, at);
      chart.controls.append(control);
      this.#cells.push({ at, control });
    }
  }

  label({ pieces }: Scene): void {
    for (const { at, control } of this.#cells) {
      control.setAttribute("aria-label", `${cellName(at)}, ${pieces.find((p) => sameCell(p.at, at))?.kind ?? "sea"}`);
    }
  }
}
