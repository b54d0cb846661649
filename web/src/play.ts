import { BoardChooser } from "./board-chooser";
import { Chart, icon } from "./chart";
import { rows } from "./constants";
import { announce, button, type Child, count, enable, html } from "./dom";
import { quick } from "./engine";
import { MoveControls } from "./move-controls";
import { recordWin } from "./progress";
import type { Code, Command, Kind, Position } from "./protocol";
import { go, inTurn, link, type Screen, settle, wholeNumber } from "./route";
import { copyButton } from "./share";

const rules: [Kind, string, string][] = [
  ["ship", "You", "must move one cell each turn, any of eight ways."],
  ["enemy", "Enemies", "then step toward you. Do not get caught."],
  ["rock", "Rocks", "sink them, and block you."],
  ["wreck", "Wrecks", "are left where they collide, and act as rocks."],
];

function rulesCard(): HTMLElement {
  const key = (name: string) => html("kbd", {}, name);
  return html(
    "div",
    { class: "card" },
    html("h3", {}, "Sink every enemy"),
    html(
      "ul",
      { class: "rules" },
      ...rules.map(([art, who, what]) => html("li", {}, icon(art), html("span", {}, html("b", {}, who), ` ${what}`))),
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

export class PlayScreen implements Screen {
  #game = { board: "" as Code, moves: "", undone: 0 };
  #day = "";

  readonly #chart = new Chart();
  readonly #moveControls = new MoveControls(this.#chart, (command) => this.#obey(command));
  readonly #boardChooser = new BoardChooser();
  readonly #title = html("h2");
  readonly #score = html("p", { id: "score" });
  readonly #says = html("p", { id: "says" });
  readonly #ending = html("div", { id: "ending", hidden: "" });
  readonly #explain = html("a", { class: "button" }, "Explain this board");
  readonly #undo = button("Undo", () => this.#obey("undo"), { title: "U" });
  readonly #redo = button("Redo", () => this.#obey("redo"), { title: "Y" });
  readonly #restart = button("Restart", () => this.#obey("restart"), { title: "R" });

  readonly element = html(
    "section",
    { id: "play", class: "two-up" },
    html("div", { class: "lead" }, html("div", { class: "heading" }, this.#title, this.#score), this.#says),
    html(
      "div",
      { class: "stage" },
      html("div", { class: "over" }, this.#chart.element, this.#ending),
      html("p", { class: "quiet for-touch" }, "Tap a dot to look ahead, and again to sail."),
      html(
        "div",
        { class: "row even" },
        this.#undo,
        this.#redo,
        this.#restart,
        button("Hint", () => this.#obey("hint"), { title: "H" }),
      ),
    ),
    html(
      "div",
      { class: "side" },
      rulesCard(),
      this.#boardChooser.element,
      html(
        "div",
        { class: "row" },
        this.#explain,
        copyButton("Copy link", () => location.href),
      ),
    ),
  );

  constructor() {
    addEventListener("keydown", (event) => {
      if (!this.element.hidden && !(event.target instanceof HTMLSelectElement)) this.#moveControls.press(event);
    });
  }

  async open(place: URLSearchParams): Promise<void> {
    await this.#boardChooser.load();
    const board = place.get("board") ?? this.#boardChooser.firstUnbeaten();
    const position = await quick.ask("play", {
      board,
      moves: place.get("moves") ?? "",
      undone: wholeNumber(place, "undone"),
    });
    this.#game.board = board;
    this.#day = place.get("day")?.match(/^\d{4}-\d\d-\d\d$/)?.[0] ?? "";

    const level = this.#level();
    this.#title.textContent = level >= 0 ? `Level ${level + 1}` : this.#day ? `Board of ${this.#day}` : "Open sea";
    this.#explain.href = link("explain", { board });
    this.#show(position, false);
    if (!this.element.hidden) this.#chart.controls.focus({ preventScroll: true });
    scrollTo(0, 0);
    announce(
      `${this.#title.textContent}. ${this.#score.textContent}. ${this.#says.textContent} ${position.scene.words}`,
    );
  }

  #level(): number {
    return this.#boardChooser.levels.findIndex((l) => l.board === this.#game.board);
  }

  #obey(command: Command): void {
    inTurn(async () => {
      const position = await quick.ask("play", { ...this.#game, command });
      if (position.reply) {
        this.#says.textContent = position.reply;
        this.#moveControls.aim(position.hint ?? undefined);
        announce(position.reply);
        return;
      }
      if (position.status === "won") recordWin(this.#game.board, position.played);
      this.#show(position, command !== "undo" && command !== "restart");
      this.#ending.querySelector("button")?.focus({ preventScroll: true });
      announce([...(position.events ?? []), ...(position.result ?? []), position.scene.words].join(" "));
    });
  }

  #show(p: Position, animated: boolean): void {
    Object.assign(this.#game, { moves: p.moves, undone: p.undone });
    settle("play", { ...this.#game, day: this.#day });
    this.#chart.show(p.scene, animated);
    this.#moveControls.offer(p.options);
    this.#boardChooser.show(this.#game.board);
    this.#score.textContent = `${count(p.played, "move")} · ${p.par ? `par ${p.par}` : "no par"}`;
    const opening = p.par
      ? `Sink every enemy. It can be done in ${count(p.par, "move")}.`
      : "This board cannot be won.";
    this.#says.textContent = p.events?.join(" ") ?? this.#boardChooser.levels[this.#level()]?.lesson ?? opening;
    enable(this.#undo, p.played > 0);
    enable(this.#restart, p.played > 0);
    enable(this.#redo, p.undone > 0);

    if (this.#ending.contains(document.activeElement)) this.#chart.controls.focus({ preventScroll: true });
    // It keeps clear of the half of the board where the game ended.
    const half = (p.scene.turn?.ship.to.row ?? 0) < rows / 2 ? "low" : "high";
    this.#ending.className = `card ${half} ${p.status === "won" ? "won" : "lost"} ${animated ? "animated" : ""}`;
    this.#ending.hidden = p.status === "in play";
    this.#ending.replaceChildren(...(this.#ending.hidden ? [] : this.#endingOf(p)));
  }

  #endingOf(p: Position): Child[] {
    const primary = { class: "primary" };
    const again = button("Try again", () => this.#obey("restart"));
    if (p.status !== "won") {
      const why = button("See why", () => go("explain", { board: this.#game.board, plan: p.moves }));
      const back = p.played > 0 ? [button("Undo", () => this.#obey("undo"), primary), again] : [];
      return [
        html("h3", {}, p.status === "caught" ? "Caught!" : "No move left!"),
        html("div", { class: "row" }, ...back, why),
      ];
    }
    const [headline = "", detail = ""] = p.result ?? [];
    const next = this.#level() >= 0 ? this.#boardChooser.levels[this.#level() + 1] : undefined;
    const onward = next
      ? button("Next level", () => go("play", { board: next.board }), primary)
      : button("Another board", () => this.#boardChooser.fresh(p.par), primary);
    return [
      html("h3", {}, headline),
      html("p", {}, detail),
      html("div", { class: "row" }, onward, ...(p.played > p.par ? [again] : [])),
    ];
  }
}
