import { maxPar } from "./constants";
import { button, html } from "./dom";
import { Engine, quick } from "./engine";
import { Ladder } from "./ladder";
import { markOn } from "./progress";
import type { Code } from "./protocol";
import { go } from "./route";
import { sharedBoardBox } from "./shared-board";

/** Where a board is chosen: a ladder, the board of the day, a fresh one, or a friend's. */
export class BoardChooser {
  readonly #first = new Ladder("first ladder", "Level");
  readonly #second = new Ladder("second ladder", "Puzzle");
  readonly ladders = [this.#first, this.#second];
  readonly #dealer = new Engine();
  readonly #daily = button("Board of the day", () => this.daily(), { id: "daily" });
  #dealt?: { day: string; board: Code; par: number };
  readonly #par = html(
    "select",
    { id: "par" },
    ...Array.from({ length: maxPar }, (_, i) => new Option(String(i + 1), undefined, i === 2, i === 2)),
  );
  readonly element = html(
    "div",
    { class: "card" },
    this.#first.element,
    this.#second.element,
    html("p", { class: "quiet" }, "Each puzzle of the second ladder has just one way to win at par."),
    html(
      "div",
      { class: "row" },
      this.#daily,
      html(
        "span",
        { class: "row" },
        button("Fresh board", () => this.fresh(Number(this.#par.value)), { id: "fresh" }),
        html("label", {}, "of par ", this.#par),
      ),
    ),
    sharedBoardBox(),
  );

  async load(): Promise<void> {
    if (this.#second.levels.length > 0) return;
    this.#first.levels = await quick.ask("ladder", {});
    this.#second.levels = await quick.ask("puzzles", {});
    setInterval(() => this.#markDaily(), 1000); // The day may end while the page is open.
  }

  /** Where a visit starts. */
  firstUnbeaten(): Code {
    return (this.#first.firstUnbeaten() ?? this.#second.firstUnbeaten() ?? this.#first.levels[0])?.board ?? "";
  }

  async show(current: Code): Promise<void> {
    for (const ladder of this.ladders) ladder.show(current);
    await this.#markDaily();
  }

  async #markDaily(): Promise<void> {
    const { sign, words } = markOn(await this.#today());
    this.#daily.dataset.mark = sign;
    this.#daily.setAttribute("aria-label", `Board of the day${words}`);
  }

  async fresh(par: number): Promise<void> {
    const seed = Math.floor(Math.random() * 1e9);
    // Only the highest pars are rare enough to keep an engine busy.
    const engine = par < maxPar - 1 ? quick : this.#dealer;
    const from = location.hash;
    const board = await engine.ask("deal", { seed, par });
    if (location.hash === from) go("play", { board }); // or the player has moved on
  }

  async daily(): Promise<void> {
    const { board, day } = await this.#today();
    go("play", { board, day });
  }

  async #today(): Promise<{ day: string; board: Code; par: number }> {
    const now = new Date();
    const date = { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
    const day = Object.values(date)
      .map((n) => String(n).padStart(2, "0"))
      .join("-");
    if (this.#dealt?.day !== day) {
      const board = await quick.ask("deal", { day: date });
      const { par } = await quick.ask("play", { board, moves: "", undone: 0 });
      this.#dealt = { day, board, par };
    }
    return this.#dealt;
  }
}
