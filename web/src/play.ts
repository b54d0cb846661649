import { BoardChooser } from "./board-chooser";
import { Chart } from "./chart";
import { announce, button, type Child, count, enable, html } from "./dom";
import { Ending } from "./ending";
import { quick } from "./engine";
import type { Ladder } from "./ladder";
import { MoveControls } from "./move-controls";
import { isOwn, noteOwn } from "./own-games";
import { bestOn, markOn, recordWin, watchProgress } from "./progress";
import type { Code, Command, Level, Position } from "./protocol";
import { go, inTurn, link, type Place, type Screen, settle, wholeNumber } from "./route";
import { rulesCard } from "./rules";
import { copyButton, invitation } from "./share";

const primary = { class: "primary" };
const goal = "Lure the enemies onto rocks or each other.";
const notOwn = "This game was not played here from its first move, so it earns no mark. Restart to earn one.";
const notSaved = "This win could not be saved: the browser's storage is full or off. Wins already saved are kept.";

interface Win {
  saved: boolean;
  /** Whether its ladder was unfinished before it. */
  climbing: boolean;
}

export class PlayScreen implements Screen {
  #game = { board: "" as Code, moves: "", undone: 0 };
  #day = "";
  #par = 0;
  #own = true;
  #rung?: { ladder: Ladder; level: Level };

  readonly #chart = new Chart();
  readonly #moveControls = new MoveControls(this.#chart, (command) => this.#obey(command));
  readonly #boardChooser = new BoardChooser();
  readonly #title = html("h2");
  readonly #score = html("p", { id: "score" });
  readonly #says = html("p", { id: "says" });
  readonly #ending = new Ending();
  readonly #explain = html("a", { class: "button" }, "Explain this board");
  readonly #undo = button("Undo", () => this.#obey("undo"), { title: "U" });
  readonly #redo = button("Redo", () => this.#obey("redo"), { title: "The key between T and U" });
  readonly #restart = button("Restart", () => this.#obey("restart"), { title: "R" });
  readonly #stage = html(
    "div",
    { class: "stage" },
    html("div", { class: "over" }, this.#chart.element, this.#ending.element),
    html(
      "div",
      { class: "row even" },
      this.#undo,
      this.#redo,
      this.#restart,
      button("Hint", () => this.#obey("hint"), { title: "H" }),
    ),
  );

  // The message follows the controls, so that its length never moves them under a finger.
  readonly element = html(
    "section",
    { id: "play", class: "two-up" },
    html("div", { class: "heading" }, this.#title, this.#score, html("p", { id: "goal" }, goal)),
    this.#stage,
    html(
      "div",
      { class: "side" },
      this.#says,
      html("p", { class: "quiet for-touch" }, "Tap a dot to look ahead, and again to sail."),
      rulesCard(),
      this.#boardChooser.element,
      html(
        "div",
        { class: "row" },
        this.#explain,
        this.#shareBoard("Share this board"),
        copyButton("Share with my moves", () => this.#invitation(this.#game)),
      ),
    ),
  );

  constructor() {
    addEventListener("keydown", (event) => {
      const inField = event.target instanceof Element && event.target.matches("select, input");
      if (this.element.hidden || inField) return;
      this.#moveControls.press(event, this.#stage.contains(document.activeElement));
    });
    watchProgress(() => inTurn(async () => this.#showProgress()));
  }

  async open(place: URLSearchParams): Promise<void> {
    await this.#boardChooser.load();
    const spelling = place.get("board") ?? this.#boardChooser.firstUnbeaten();
    const position = await quick.ask("play", {
      board: spelling,
      moves: place.get("moves") ?? "",
      undone: wholeNumber(place, "undone"),
    });
    const { board } = position;
    const best = bestOn(spelling);
    if (spelling !== board && best) recordWin(board, best); // Stored progress may have a link's own spelling.
    this.#game.board = board;
    this.#day = place.get("day")?.match(/^\d{4}-\d\d-\d\d$/)?.[0] ?? "";
    this.#par = position.par;
    this.#own = isOwn(board, position.moves);
    this.#rung = undefined;
    this.#title.textContent = this.#day ? `Board of ${this.#day}` : "Open sea";
    for (const ladder of this.#boardChooser.ladders) {
      const level = ladder.levelOf(board);
      if (!level) continue;
      this.#rung = { ladder, level };
      this.#title.textContent = ladder.titleOf(level);
    }
    this.#explain.href = link("explain", { board });
    this.#show(position, false);
    if (!this.#own && position.status === "in play") this.#says.prepend(`${notOwn} `);
    announce(
      `${this.#title.textContent}. ${this.#score.textContent}. ${this.#says.textContent} ${position.scene.words}`,
    );
  }

  shown(): void {
    // The arrows steer only with the focus here.
    if (!this.#stage.contains(document.activeElement)) this.#chart.controls.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #invitation(place: Place): string {
    return invitation(link("play", { ...place, day: this.#day }));
  }

  #shareBoard(label: string): HTMLElement {
    return copyButton(label, () => this.#invitation({ board: this.#game.board }));
  }

  #obey(command: Command): void {
    inTurn(async () => {
      const position = await quick.ask("play", { ...this.#game, command });
      if (position.reply) {
        this.#says.textContent = position.reply;
        this.#moveControls.suggest(position.hint ?? undefined);
        announce(position.reply);
        return;
      }
      // A first move that is neither undone to nor redone starts a game afresh.
      if (position.played === 1 && position.undone === 0 && command !== "redo") this.#own = true;
      const climbing = this.#rung?.ladder.firstUnbeaten();
      const saved = position.status !== "won" || !this.#own || recordWin(this.#game.board, position.played);
      if (this.#own) noteOwn(this.#game.board, position.moves);
      this.#show(position, command !== "undo" && command !== "restart", { saved, climbing: !!climbing });
      void this.#ending.focus();
      const ending = [...this.#ending.element.querySelectorAll("h3, p")].map((e) => e.textContent);
      announce(
        [
          ...(position.events ?? []),
          ...(position.status === "won" ? ending : (position.result ?? [])),
          position.scene.words,
        ].join(" "),
      );
    });
  }

  #show(p: Position, animated: boolean, win: Win = { saved: true, climbing: false }): void {
    Object.assign(this.#game, { moves: p.moves, undone: p.undone });
    settle("play", { ...this.#game, day: this.#day });
    this.#chart.show(p.scene, animated);
    this.#moveControls.offer(p.options);
    this.#showProgress();
    this.#score.textContent = `${count(p.played, "move")} · ${p.par ? `par ${p.par}` : "no par"}`;
    const opening = p.par ? `It can be done in ${count(p.par, "move")}.` : "This board cannot be won.";
    this.#says.textContent = p.events?.join(" ") ?? (this.#rung?.level.lesson || opening);
    enable(this.#undo, p.played > 0);
    enable(this.#restart, p.played > 0);
    enable(this.#redo, p.undone > 0);

    if (this.#ending.element.contains(document.activeElement)) this.#chart.controls.focus({ preventScroll: true });
    this.#ending.show(
      p,
      p.status === "in play" ? [] : p.status === "won" ? this.#won(p, win) : this.#lost(p),
      animated,
    );
  }

  #showProgress(): void {
    const { board } = this.#game;
    this.#title.dataset.mark = markOn({ board, par: this.#par }).sign;
    void this.#boardChooser.show(board);
  }

  #again(): HTMLElement {
    return button("Try again", () => this.#obey("restart"));
  }

  #lost(p: Position): Child[] {
    const why = button("See why", () => go("explain", { board: this.#game.board, plan: p.moves, why: 1 }));
    const back = p.played > 0 ? [button("Undo", () => this.#obey("undo"), primary), this.#again()] : [];
    return [
      html("h3", {}, p.status === "caught" ? "Caught!" : "No move left!"),
      html("div", { class: "row" }, ...back, why),
    ];
  }

  #won(p: Position, { saved, climbing }: Win): Child[] {
    const [headline = "", detail = ""] = p.result ?? [];
    const ladder = this.#rung?.ladder;
    const next = this.#rung && ladder?.after(this.#rung.level);
    const finished = ladder && !ladder.firstUnbeaten() && (climbing || !next);
    const onward = finished ? this.#beyond() : this.#onward(next ?? ladder?.firstUnbeaten());
    const again = p.played > p.par || !this.#own ? [this.#again()] : [];
    return [
      html("h3", {}, headline),
      html("p", {}, this.#own ? detail : notOwn),
      html("p", { class: "win" }, finished ? `You have finished the ${ladder.name}!` : ""),
      html("p", { class: "problem" }, saved ? "" : notSaved),
      html("div", { class: "row" }, onward, ...again, this.#shareBoard("Share")),
    ];
  }

  #onward(level?: Level): HTMLElement {
    return level
      ? button("Next level", () => go("play", { board: level.board }), primary)
      : button("Another board", () => this.#boardChooser.fresh(this.#par), primary);
  }

  /** A finished ladder leads to one that is not, or else to the board of the day. */
  #beyond(): HTMLElement {
    const ladder = this.#boardChooser.ladders.find((l) => l.firstUnbeaten());
    return ladder
      ? button(`Climb the ${ladder.name}`, () => go("play", { board: this.#boardChooser.firstUnbeaten() }), primary)
      : button("Board of the day", () => this.#boardChooser.daily(), primary);
  }
}
