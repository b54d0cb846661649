import { html } from "./dom";
import { bestOn, markOn } from "./progress";
import type { Code, Level } from "./protocol";
import { link } from "./route";

/** Boards to be won in order, each shown with the player's mark. */
export class Ladder {
  levels: Level[] = [];
  readonly #heading = html("h3");
  readonly #rungs = html("ol", { class: "ladder" });
  readonly element = html("div", { class: "climb" }, this.#heading, this.#rungs);

  constructor(
    readonly name: string,
    private readonly noun: string,
  ) {}

  levelOf(board: Code): Level | undefined {
    return this.levels.find((l) => l.board === board);
  }

  titleOf(level: Level): string {
    return `${this.noun} ${this.levels.indexOf(level) + 1}`;
  }

  after(level: Level): Level | undefined {
    return this.levels[this.levels.indexOf(level) + 1];
  }

  firstUnbeaten(): Level | undefined {
    return this.levels.find((l) => bestOn(l.board) === undefined);
  }

  show(current: Code): void {
    const won = this.levels.filter((l) => bestOn(l.board) !== undefined).length;
    const tally = this.firstUnbeaten()
      ? html("span", { class: "quiet" }, `${won} of ${this.levels.length}`)
      : html("span", { class: "win" }, "finished");
    this.#heading.replaceChildren(`The ${this.name} · `, tally);
    this.#rungs.replaceChildren(...this.levels.map((l, i) => html("li", {}, this.#rung(l, i + 1, current))));
  }

  #rung(level: Level, number: number, current: Code): HTMLElement {
    const { sign, words } = markOn(level);
    const label = `${this.titleOf(level)}, par ${level.par}${words}`;
    const rung = html(
      "a",
      {
        href: link("play", { board: level.board }),
        "aria-label": label,
        title: label,
        "aria-current": String(level.board === current),
        "data-mark": sign,
      },
      String(number),
    );
    rung.onclick = () => scrollTo(0, 0); // The address does not change if that board is open already.
    return rung;
  }
}
