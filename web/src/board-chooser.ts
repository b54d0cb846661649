import { maxPar } from "./constants";
import { button, html } from "./dom";
import { Engine, quick } from "./engine";
import { bestOn } from "./progress";
import type { Code, Level } from "./protocol";
import { go, link } from "./route";

/** Where a board is chosen: the ladder, the board of the day, or a fresh one. */
export class BoardChooser {
  levels: Level[] = [];
  readonly #dealer = new Engine();
  readonly #ladder = html("ol", { class: "ladder" });
  readonly #par = html(
    "select",
    { id: "par" },
    ...Array.from({ length: maxPar }, (_, i) => new Option(String(i + 1), undefined, i === 2, i === 2)),
  );
  readonly element = html(
    "div",
    { class: "card" },
    html("h3", {}, "The ladder"),
    this.#ladder,
    html(
      "div",
      { class: "row" },
      button("Board of the day", () => this.#daily(), { id: "daily" }),
      html(
        "span",
        { class: "row" },
        button("Fresh board", () => this.fresh(Number(this.#par.value)), { id: "fresh" }),
        html("label", {}, "of par ", this.#par),
      ),
    ),
  );

  async load(): Promise<void> {
    if (this.levels.length === 0) this.levels = await quick.ask("ladder", {});
  }

  firstUnbeaten(): Code {
    return (this.levels.find((l) => bestOn(l.board) === undefined) ?? this.levels[0])?.board ?? "";
  }

  show(current: Code): void {
    this.#ladder.replaceChildren(
      ...this.levels.map((level, i) => html("li", {}, rung(level, i + 1, level.board === current))),
    );
  }

  async fresh(par: number): Promise<void> {
    const seed = Math.floor(Math.random() * 1e9);
    // Only the highest pars are rare enough to keep an engine busy.
    const engine = par < maxPar - 1 ? quick : this.#dealer;
    const from = location.hash;
    const board = await engine.ask("deal", { seed, par });
    if (location.hash === from) go("play", { board }); // or the player has moved on
  }

  async #daily(): Promise<void> {
    const now = new Date();
    const day = { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
    const date = Object.values(day).map((n) => String(n).padStart(2, "0"));
    go("play", { board: await quick.ask("deal", { day }), day: date.join("-") });
  }
}

function rung({ board, par }: Level, number: number, current: boolean): HTMLElement {
  const best = bestOn(board);
  const [mark, how] = best === undefined ? ["", ""] : best === par ? ["★", ", won at par"] : ["✓", ", won"];
  const words = `Level ${number}, par ${par}${how}`;
  return html(
    "a",
    {
      href: link("play", { board }),
      "aria-label": words,
      title: words,
      "aria-current": String(current),
      "data-mark": mark,
    },
    String(number),
  );
}
